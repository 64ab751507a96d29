package downhill.setting;

/** On or off. */
public record Flag() implements Kind<Boolean> {
    @Override
    public Boolean read(Object json) {
        if (json instanceof Boolean flag) return flag;
        throw Kind.expected(json, "input.flag");
    }
}
