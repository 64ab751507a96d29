package downhill.installer;

import downhill.setting.Choice;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A platform that the app is packaged for, which is always the one that builds it. */
enum Target {
    LINUX("downhill", "png", "lib"),
    WINDOWS("Downhill", "ico", "bin"),
    MACOS("Downhill", "icns", "lib");

    final String appName;
    final String iconType;

    /** Where in a runtime native libraries lie. */
    final String libraryFolder;

    Target(String appName, String iconType, String libraryFolder) {
        this.appName = appName;
        this.iconType = iconType;
        this.libraryFolder = libraryFolder;
    }

    static Target here() {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) return WINDOWS;
        return system.startsWith("Mac") ? MACOS : LINUX;
    }

    String key() {
        return Choice.keyOf(this);
    }

    List<String> installerTypes() {
        return switch (this) {
            case LINUX -> Tools.isOnPath("rpmbuild") ? withDeb("rpm") : withDeb();
            case WINDOWS -> List.of("msi");
            case MACOS -> List.of("dmg");
        };
    }

    private static List<String> withDeb(String... others) {
        return Stream.concat(Stream.of("deb").filter(_ -> Tools.isOnPath("dpkg-deb")), Stream.of(others))
                .toList();
    }

    byte[] icon() throws IOException {
        return switch (this) {
            case LINUX -> Icons.png(256, 0);
            case WINDOWS -> Icons.ico();
            case MACOS -> Icons.icns();
        };
    }
}
