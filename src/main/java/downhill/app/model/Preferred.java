package downhill.app.model;

import downhill.figure.Theme;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.ListOf;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Whole;
import downhill.setting.Words;
import downhill.text.Language;
import java.util.List;
import java.util.Locale;

/** What is remembered from one start to the next. */
public final class Preferred {
    public static final Setting<Theme> THEME = new Setting<>("window.theme", Choice.of(Theme.values()), Theme.LIGHT);
    public static final Setting<Language> LANGUAGE = new Setting<>(
            "window.language",
            new Choice<>(List.of(Language.values()), Language::tag),
            Language.suiting(Locale.getDefault()));

    /** In per cent. */
    public static final Setting<Integer> TEXT_SIZE = new Setting<>("window.textSize", new Whole(80, 200), 100);

    /** The window's x, y, width and height. */
    public static final Setting<List<Double>> PLACE =
            new Setting<>("window.place", new ListOf<>(Real.ANY, 4, 4), List.of());

    public static final Setting<Boolean> MAXIMIZED = new Setting<>("window.maximized", new Flag(), false);
    public static final int MOST_RECENT = 10;
    public static final Setting<List<String>> RECENT =
            new Setting<>("window.recent", new ListOf<>(new Words(4096), 0, MOST_RECENT), List.of());

    public static final Group GROUP = Group.of(THEME, LANGUAGE, TEXT_SIZE, PLACE, MAXIMIZED, RECENT);

    private Preferred() {}
}
