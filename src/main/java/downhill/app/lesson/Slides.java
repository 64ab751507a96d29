package downhill.app.lesson;

import javafx.beans.value.ObservableValue;

/** What a clicker pages through: a lesson's steps, or the views of a screen. */
public interface Slides {
    ObservableValue<Integer> index();

    int count();

    void goTo(int index);

    default void next() {
        if (index().getValue() + 1 < count()) goTo(index().getValue() + 1);
    }

    default void previous() {
        if (index().getValue() > 0) goTo(index().getValue() - 1);
    }
}
