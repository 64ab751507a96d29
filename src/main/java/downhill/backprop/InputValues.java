package downhill.backprop;

import downhill.setting.Kind;
import downhill.text.InputException;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** Numbers by the names of inputs, as a JSON object. */
record InputValues() implements Kind<Map<String, Double>> {
    @Override
    public Map<String, Double> read(Object json) {
        if (!(json instanceof Map<?, ?> object)) throw Kind.expected(json, "input.object");
        Map<String, Double> values = new TreeMap<>();
        object.forEach((name, value) -> {
            try {
                values.put(name.toString(), Backprop.INPUT.read(value));
            } catch (InputException e) {
                throw e.under(name.toString());
            }
        });
        return Collections.unmodifiableMap(values);
    }
}
