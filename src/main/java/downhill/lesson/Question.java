package downhill.lesson;

import downhill.setting.Group;
import downhill.setting.ListOf;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Translated;
import downhill.setting.Whole;
import downhill.text.InputException;
import java.util.List;

/**
 * A prediction that a step asks for before it plays.
 *
 * @param answer which of the options the run bears out, counted from 0
 */
public record Question(List<String> options, int answer) {
    private static final Setting<List<String>> OPTIONS =
            new Setting<>("lesson.options", new ListOf<>(new Translated(60), 2, 4), List.of());
    private static final Setting<Integer> ANSWER = new Setting<>("lesson.answer", new Whole(0, 3), Integer.MAX_VALUE);

    static final Group GROUP = Group.of(OPTIONS, ANSWER);

    static Question of(Settings file) {
        if (file.get(ANSWER) >= file.get(OPTIONS).size()) throw new InputException("lesson.noAnswer");
        return new Question(file.get(OPTIONS), file.get(ANSWER));
    }
}
