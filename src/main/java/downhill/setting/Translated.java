package downhill.setting;

import downhill.text.Language;
import downhill.text.Text;
import java.util.Arrays;
import java.util.Map;

/** Text that a file may give in several languages, as in {"en": "Flat", "zh-TW": "平坦"}. The current one is read. */
public record Translated(int longest) implements Kind<String> {
    @Override
    public String read(Object json) {
        Words words = new Words(longest);
        if (!(json instanceof Map<?, ?> versions) || versions.isEmpty()) return words.read(json);
        Group languages = new Group(Arrays.stream(Language.values())
                .<Setting<?>>map(language -> new Setting<>(language.tag(), words, ""))
                .toList());
        Map<String, Object> given = languages.write(languages.read(json));
        return (String) given.getOrDefault(
                Text.language().tag(), given.values().iterator().next());
    }
}
