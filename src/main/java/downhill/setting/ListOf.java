package downhill.setting;

import downhill.text.InputException;
import downhill.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** A list of from {@code fewest} to {@code most} items of one kind. */
public record ListOf<T>(Kind<T> item, int fewest, int most) implements Kind<List<T>> {
    @Override
    public List<T> read(Object json) {
        if (!(json instanceof List<?> array) || array.size() < fewest || array.size() > most) {
            throw Kind.expected(
                    json, fewest == most ? "input.listOfExactly" : "input.list", fewest, Numbers.count(most));
        }
        List<T> items = new ArrayList<>(array.size());
        for (Object element : array) {
            try {
                items.add(item.read(element));
            } catch (InputException e) {
                throw e.under("[" + items.size() + "]");
            }
        }
        return List.copyOf(items);
    }

    @Override
    public Object write(List<T> items) {
        return items.stream().map(item::write).toList();
    }
}
