package downhill.backprop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import downhill.document.BackpropDocument;
import downhill.document.Document;
import downhill.document.DocumentFile;
import downhill.formula.Definitions;
import downhill.formula.Formula;
import downhill.setting.Json;
import downhill.setting.Settings;
import downhill.surface.Position;
import downhill.surface.Surface;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class BackpropTest {
    private static Backprop read(String json) {
        return new Backprop(Backprop.GROUP.read(Json.parse(json.replace('\'', '"'))));
    }

    private static double gradient(Backprop state, String name) {
        return state.passes()
                .gradient(state.circuit().gates().stream()
                        .map(Circuit.Gate::name)
                        .toList()
                        .indexOf(name));
    }

    private static double result(Backprop state) {
        return state.passes().value(state.circuit().result());
    }

    @Test
    void theGradientOfBTransposeBIsTwoBAndArrivesInTwoShares() {
        Backprop state = read("{'preset': 'dot', 'inputs': {'b1': 1.5}}");
        assertThat(gradient(state, "b1")).isEqualTo(3);
        assertThat(gradient(state, "b2")).isEqualTo(-4);
        assertThat(IntStream.rangeClosed(0, state.walk().lastStep())
                        .mapToObj(step -> new Walk(state.circuit(), step).gradientSoFar(state.passes(), 0))
                        .distinct())
                .containsExactly(0.0, 1.5, 3.0);
    }

    @Property(tries = 40, seed = "1")
    void sharesAddUpToTheGradientWhichAFiniteDifferenceConfirms(
            @ForAll Preset preset, @ForAll boolean folded, @ForAll @DoubleRange(min = -2, max = 2) double value) {
        Backprop start =
                new Backprop(Settings.NONE).with(Backprop.PRESET, preset).with(Backprop.FOLDED, folded);
        Backprop state = start.withInput(start.inputNames().get(0), value).with(Backprop.STEP, 1000);
        Passes passes = state.passes();
        for (int node = 0; node < passes.circuit().result(); node++) {
            double shares = state.walk().arrived(node).stream()
                    .mapToDouble(passes::share)
                    .sum();
            assertThat(shares).isCloseTo(passes.gradient(node), within(1e-9));
            assertThat(passes.finiteDifference(node)).isCloseTo(passes.gradient(node), within(1e-5));
            assertThat(passes.agrees(node)).isTrue();
        }
    }

    @Test
    void theGradientOfCrossEntropyIsSoftmaxMinusOneHotAndOnlyTheNaiveFormOverflows() {
        double sum = Math.exp(2) + Math.exp(1) + Math.exp(-1);
        Backprop naive = read("{'preset': 'softmax', 'target': 2}");
        Backprop stable = naive.with(Backprop.FORM, SoftmaxLoss.Form.LOG_SUM_EXP);
        for (Backprop state : List.of(naive, stable, stable.with(Backprop.ADD_THOUSAND, true))) {
            assertThat(result(state)).isCloseTo(Math.log(sum) - 1, within(1e-12));
            assertThat(gradient(state, "z1")).isCloseTo(Math.exp(2) / sum, within(1e-12));
            assertThat(gradient(state, "z2")).isCloseTo(Math.exp(1) / sum - 1, within(1e-12));
        }
        assertThat(result(naive.with(Backprop.ADD_THOUSAND, true))).isNaN();
    }

    @Test
    void atAKinkTheCheckSaysThatItDiffers() {
        Passes passes = read("{'expression': 'relu(x)', 'inputs': {'x': 0}}").passes();
        assertThat(passes.finiteDifference(0)).isCloseTo(0.5, within(1e-9));
        assertThat(passes.agrees(0)).isFalse();
    }

    @Test
    void aSurfaceGivesItsOwnGradient() {
        Surface surface =
                new Surface(Settings.NONE.with(Surface.FORMULA, Formula.parse("X^2*y\n+ y", Surface.VARIABLES)));
        Backprop state = Backprop.of(surface, new Position(3, 2));
        assertThat(List.of(gradient(state, "x"), gradient(state, "y"))).containsExactly(12.0, 10.0);
    }

    @Test
    void theStateSurvivesAFile() {
        Backprop state =
                read("{'expression': 'z = a*b; z + a', 'step': 3, 'zoom': 2}").withInput("a", 0.25);
        Document saved = new BackpropDocument(state.settings());
        BackpropDocument opened = (BackpropDocument) DocumentFile.pasted(Json.write(saved.toJson()));
        assertThat(opened.substance()).isEqualTo(saved.substance());
        assertThat(opened.state().walk().step()).isEqualTo(3);
        assertThat(result(opened.state())).isEqualTo(0.5);
    }

    @Test
    void rulesAreWrittenWithTheBracketsThatTheyNeed() {
        Circuit circuit = read("{'expression': 'unused = q; -(a1 - (b + c))^2/(a1*b)', 'folded': true}")
                .circuit();
        assertThat(circuit.rule(circuit.result())).isEqualTo("(−(a₁ − (b + c))²) / (a₁·b)");
        assertThat(circuit.inputs()).hasSize(3);
    }

    @Test
    void faultsAreNamedAtTheirPlace() {
        assertThatThrownBy(() -> Definitions.parse("z = x; y +")).hasMessageContaining("character 11");
        assertThatThrownBy(() -> Definitions.parse("z = z + 1")).hasMessageContaining("already in use");
        assertThatThrownBy(() -> Definitions.parse("x" + "+x".repeat(301))).hasMessageContaining("300 operations");
    }
}
