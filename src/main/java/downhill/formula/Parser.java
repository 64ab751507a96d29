package downhill.formula;

import downhill.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Recursive descent over this grammar, in which −x^2 is −(x^2) and ^ groups to the right.
 *
 * <pre>
 * sum     = product {("+" | "-") product}
 * product = signed {("*" | "/") signed}
 * signed  = ("-" | "+") signed | atom ["²" | "³"] ["^" signed]
 * atom    = number | name | function "(" sum ["," sum] ")" | "(" sum ")"
 * </pre>
 */
final class Parser {
    private static final int DEEPEST = 200;
    private static final Map<String, Double> CONSTANTS = Map.of("pi", Math.PI, "e", Math.E);

    private final Tokens tokens;
    private final List<String> variables;
    private final List<Formula.Term> terms = new ArrayList<>();
    private int depth;

    Parser(String text, List<String> variables) {
        if (text.length() > Formula.LONGEST) {
            throw new FormulaException(
                    Formula.LONGEST, text.length(), "formula.tooLong", Numbers.count(Formula.LONGEST));
        }
        this.tokens = new Tokens(text);
        this.variables = variables;
    }

    List<Formula.Term> parse() {
        sum();
        if (!tokens.current().isEmpty()) throw unexpected();
        return List.copyOf(terms);
    }

    private void sum() {
        chain(this::product, "+", Operation.ADD, "-", Operation.SUBTRACT);
    }

    private void product() {
        chain(this::signed, "*", Operation.MULTIPLY, "/", Operation.DIVIDE);
    }

    private void chain(Runnable operand, String sign, Operation operation, String inverseSign, Operation inverse) {
        operand.run();
        for (String next = tokens.current();
                tokens.accept(sign) || tokens.accept(inverseSign);
                next = tokens.current()) {
            operand.run();
            emit(next.equals(sign) ? operation : inverse);
        }
    }

    private void signed() {
        if (++depth > DEEPEST) throw tokens.fault("formula.tooDeep", DEEPEST);
        if (tokens.accept("-")) {
            signed();
            emit(Operation.NEGATE);
        } else if (tokens.accept("+")) {
            signed();
        } else {
            atom();
            power();
        }
        depth--;
    }

    private void power() {
        int raised = tokens.accept("²") ? 2 : tokens.accept("³") ? 3 : 0;
        if (raised > 0) {
            terms.add(new Formula.Constant(raised));
            emit(Operation.POWER);
        }
        if (tokens.accept("^")) {
            signed();
            emit(Operation.POWER);
        }
    }

    private void atom() {
        String token = tokens.current();
        if (token.equals("(")) {
            bracketed(1, token);
        } else if (Operation.FUNCTIONS.keys().contains(token)) {
            Operation function = Operation.FUNCTIONS.read(token);
            tokens.advance();
            if (!tokens.current().equals("(")) throw tokens.fault("formula.needsBracket", token);
            bracketed(function.arity(), token);
            emit(function);
        } else {
            terms.add(leaf(token));
            tokens.advance();
        }
    }

    private Formula.Term leaf(String token) {
        if (tokens.isNumber()) return new Formula.Constant(Double.parseDouble(token));
        if (variables.contains(token)) return new Formula.Variable(token);
        Double constant = CONSTANTS.get(token);
        if (constant != null) return new Formula.Constant(constant);
        if (tokens.isName()) throw tokens.fault("formula.unknownName", tokens.typed(), String.join(", ", variables));
        throw token.isEmpty() ? tokens.fault("formula.endsEarly") : tokens.fault("formula.needsValue", tokens.typed());
    }

    private void bracketed(int arguments, String function) {
        int opening = tokens.start();
        tokens.advance();
        sum();
        if (arguments == 2) {
            if (!tokens.accept(",")) throw tokens.fault("formula.needsTwo", function);
            sum();
        }
        if (tokens.current().isEmpty()) throw new FormulaException(opening, opening + 1, "formula.unclosed");
        if (!tokens.accept(")")) throw unexpected();
    }

    private FormulaException unexpected() {
        if (tokens.isNumber() || tokens.isName() || tokens.current().equals("(")) {
            return tokens.fault("formula.needsOperator", tokens.typed());
        }
        return switch (tokens.current()) {
            case ")" -> tokens.fault("formula.unopened");
            case "," -> tokens.fault("formula.comma");
            default -> tokens.fault("formula.unexpected", tokens.typed());
        };
    }

    private void emit(Operation operation) {
        terms.add(new Formula.Call(operation));
    }
}
