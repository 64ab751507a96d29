package downhill.text;

import java.lang.module.ModuleDescriptor;
import java.util.Objects;
import java.util.Optional;

/** The version of the app: the module's once it is packaged, and the jar's before. */
public final class Version {
    public static final String NUMBER = Optional.ofNullable(
                    Version.class.getModule().getDescriptor())
            .flatMap(ModuleDescriptor::rawVersion)
            .orElse(Objects.toString(Version.class.getPackage().getImplementationVersion(), ""));

    private Version() {}
}
