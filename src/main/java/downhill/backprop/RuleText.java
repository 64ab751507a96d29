package downhill.backprop;

import downhill.setting.Choice;
import downhill.text.Numbers;
import java.util.function.IntFunction;

/** A rule as text, and how tightly that text holds together, which decides where brackets are needed. */
record RuleText(String text, int binding) {
    private static final int SUM = 1;
    private static final int PRODUCT = 2;
    private static final int POWER = 3;
    private static final int ATOM = 4;

    static RuleText of(Rule rule, IntFunction<String> source) {
        return switch (rule) {
            case Rule.Literal(double value) -> leaf(Numbers.brief(value, 6));
            case Rule.Source(int node) -> leaf(source.apply(node));
            case Rule.Call call -> ofCall(call, source);
        };
    }

    private static RuleText ofCall(Rule.Call call, IntFunction<String> source) {
        RuleText a = of(call.parts().get(0), source);
        RuleText b = call.parts().size() == 2 ? of(call.parts().get(1), source) : a;
        return switch (call.operation()) {
            case ADD -> new RuleText(a.text + " + " + b.within(PRODUCT), SUM);
            case SUBTRACT -> new RuleText(a.text + " − " + b.within(PRODUCT), SUM);
            case MULTIPLY -> new RuleText(a.within(PRODUCT) + "·" + b.within(POWER), PRODUCT);
            case DIVIDE -> new RuleText(a.within(PRODUCT) + " / " + b.within(POWER), PRODUCT);
            case NEGATE -> new RuleText("−" + a.within(PRODUCT), SUM);
            case POWER -> new RuleText(a.within(ATOM) + (b.text.equals("2") ? "²" : "^" + b.within(ATOM)), POWER);
            case MIN, MAX -> new RuleText(Choice.keyOf(call.operation()) + "(" + a.text + ", " + b.text + ")", ATOM);
            default -> new RuleText(Choice.keyOf(call.operation()) + "(" + a.text + ")", ATOM);
        };
    }

    private static RuleText leaf(String text) {
        return new RuleText(text, text.startsWith("−") ? SUM : ATOM);
    }

    private String within(int needed) {
        return binding >= needed ? text : "(" + text + ")";
    }
}
