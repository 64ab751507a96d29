package downhill.installer;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Packages the built jar for this platform, into target/installer. See docs/packaging.md. */
public final class Installer {
    private static final Target TARGET = Target.here();
    private static final Path RESOURCES = Path.of("packaging", TARGET.key());
    private static final Path OUT = Path.of("target", "installer");
    private static final Path WORK = Path.of("target", "packaging").toAbsolutePath();
    private static final Path ICON = WORK.resolve("downhill." + TARGET.iconType);

    /** Windows replaces an older version only if this stays the same. */
    private static final String UPGRADE_CODE = "b7a1d9c4-3e58-4f26-8c0d-5a92e6f4b173";

    private final String version;
    private final List<Object> options = new ArrayList<>();

    private Installer(String version) {
        this.version = version;
    }

    /** Takes the version, the description and the kinds of package: "all", or some such as "deb,portable". */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.setProperty("java.awt.headless", "true");
        List<String> types = arguments[2].equals("all")
                ? Stream.concat(Stream.of("portable"), TARGET.installerTypes().stream())
                        .toList()
                : List.of(arguments[2].split(","));
        Installer installer = new Installer(arguments[0]);
        installer.prepare(arguments[1]);
        for (String type : types) {
            Path file = type.equals("portable") ? installer.portable() : installer.installer(type);
            System.out.printf("%s, %.1f MB%n", file, Files.size(file) / 1e6);
        }
    }

    private void prepare(String description) throws IOException, InterruptedException {
        Tools.emptied(OUT);
        Tools.emptied(WORK);
        Files.write(ICON, TARGET.icon());
        Path app = WORK.resolve("app");
        Tools.copy(RESOURCES.resolve("app"), app);
        Tools.copy(Path.of("assets", "NOTICES.txt"), app.resolve("NOTICES.txt"));
        Tools.copy(ICON, app.resolve(ICON.getFileName()));
        Path runtime = new RuntimeImage(WORK, version).build(app.resolve("licences"));
        options.addAll(List.of("--name", TARGET.appName, "--app-version", version, "--vendor", "Downhill"));
        options.addAll(List.of("--description", description, "--icon", ICON, "--input", app));
        options.addAll(List.of("--runtime-image", runtime, "--module", "downhill/downhill.Main"));
        if (TARGET == Target.MACOS) options.addAll(List.of("--mac-package-identifier", "downhill.Downhill"));
    }

    private Path portable() throws IOException, InterruptedException {
        Path folder = WORK.resolve("portable");
        Tools.jdk("jpackage", options, "--type", "app-image", "--dest", folder);
        Path archive = named(TARGET == Target.WINDOWS ? "-portable.zip" : "-portable.tar.gz");
        if (TARGET == Target.WINDOWS)
            Tools.jdk("jar", "--create", "--no-manifest", "--file", archive, "-C", folder, ".");
        else Tools.run("tar", "-czf", archive, "-C", folder, TARGET == Target.MACOS ? "Downhill.app" : TARGET.appName);
        return archive;
    }

    private Path installer(String type) throws IOException {
        Path folder = WORK.resolve(type);
        List<Object> own = switch (TARGET) {
            case LINUX -> List.of("--resource-dir", RESOURCES);
            case WINDOWS -> windowsOptions();
            case MACOS -> associations();
        };
        Tools.jdk("jpackage", options, own, "--type", type, "--dest", folder);
        return Files.move(Tools.files(folder).get(0), named("." + type));
    }

    private Path named(String ending) {
        return OUT.resolve("downhill-" + version + "-" + TARGET.key() + "-" + System.getProperty("os.arch") + ending);
    }

    private static List<Object> associations() throws IOException {
        List<Object> options = new ArrayList<>();
        for (String name : List.of("experiment.properties", "lesson.properties")) {
            String text = Files.readString(Path.of("packaging", name)) + "icon="
                    + ICON.toString().replace('\\', '/');
            options.addAll(List.of("--file-associations", Files.writeString(WORK.resolve(name), text)));
        }
        return options;
    }

    /** jpackage has no option for the PATH, so one component is added to its own description of the installer. */
    private static List<Object> windowsOptions() throws IOException {
        String files = "<ComponentGroupRef Id=\"Files\"/>";
        String wix =
                Files.readString(Path.of(URI.create("jrt:/jdk.jpackage/jdk/jpackage/internal/resources/main.wxs")));
        if (!wix.contains(files)) throw new IllegalStateException("This JDK's main.wxs has no " + files);
        Path main = Tools.withFolder(WORK.resolve("wix/main.wxs"));
        Files.writeString(main, wix.replace(files, files + Files.readString(RESOURCES.resolve("path.xml"))));
        List<Object> options = associations();
        options.addAll(List.of("--resource-dir", main.getParent(), "--win-upgrade-uuid", UPGRADE_CODE));
        options.addAll(List.of("--win-menu", "--win-menu-group", "Downhill", "--win-dir-chooser"));
        return options;
    }
}
