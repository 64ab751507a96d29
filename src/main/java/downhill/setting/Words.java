package downhill.setting;

import downhill.text.Numbers;

/** Text of at most {@code longest} characters. */
public record Words(int longest) implements Kind<String> {
    @Override
    public String read(Object json) {
        if (json instanceof String text && text.length() <= longest) return text;
        throw Kind.expected(json, "input.text", Numbers.count(longest));
    }
}
