package downhill.text;

import java.util.Locale;

/** The languages of the window and the lessons. */
public enum Language {
    ENGLISH("en", "English"),
    CHINESE("zh-TW", "繁體中文");

    private final String tag;
    private final String ownName;

    Language(String tag, String ownName) {
        this.tag = tag;
        this.ownName = ownName;
    }

    /** A reader of any Chinese is better served by Traditional Chinese than by English. */
    public static Language suiting(Locale system) {
        return system.getLanguage().equals("zh") ? CHINESE : ENGLISH;
    }

    public String tag() {
        return tag;
    }

    public String ownName() {
        return ownName;
    }

    Locale locale() {
        return Locale.forLanguageTag(tag);
    }
}
