package downhill.installer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;

/**
 * Links the app into a Java runtime of its own, and archives the classes that it starts with. An archive of classes from
 * jars is ignored once a jar is moved or its date changes, as in any installation; one of linked classes is not.
 */
record RuntimeImage(Path work, String version) {
    /** Those that no module requires by name. */
    private static final String MODULES = "downhill,jdk.incubator.vector,jdk.charsets,jdk.localedata,jdk.accessibility";

    /** They are built into the runtime, so every launcher has them. */
    private static final List<String> JAVA_OPTIONS = List.of(
            "-XX:-UsePerfData",
            "--enable-native-access=javafx.graphics",
            "--add-exports=java.base/jdk.internal.module=downhill",
            "--add-exports=javafx.graphics/com.sun.glass.ui=downhill");

    private static final Pattern NATIVE = Pattern.compile("[^/]+\\.(so|dll|dylib)");
    private static final Pattern LICENCE =
            Pattern.compile("(?i)(META-INF/[^/]*(LICENSE|NOTICE|COPYING)[^/]*|.*licen[cs].*\\.txt)");
    private static final Pattern JAR_ONLY = Pattern.compile("module-info.class|[^/]+|META-INF/(?!resources/).*");

    /** The classes of each platform's windows, fonts and graphics cards, which a rehearsal with no display misses. */
    private static final Pattern UNREHEARSED =
            Pattern.compile("com/sun/(glass/ui/(gtk|win|mac)|prism/(es2|d3d|mtl|impl/ps|impl/shape|ps))/[^/]+\\.class");

    /** Returns the runtime. The licence files in the jars go into the given folder. */
    Path build(Path licences) throws IOException, InterruptedException {
        Path app = Path.of("target", "downhill.jar");
        for (String library : libraries(app)) unpack(app.resolveSibling(library), licences);
        unpack(app, licences);
        Path modules = work.resolve("modules");
        Path merged = work.resolve("merged");
        Tools.jdk("javac", "--module-path", modules, "-d", merged, Path.of("packaging", "module-info.java"));
        Tools.jdk(
                "jar",
                List.of("--create", "--no-compress", "--file", modules.resolve("downhill.jar")),
                List.of("--main-class", "downhill.Main", "--module-version", version, "-C", merged, "."));
        Path runtime = work.resolve("runtime");
        Tools.jdk(
                "jlink",
                List.of("--module-path", modules, "--add-modules", MODULES, "--output", runtime),
                List.of("--include-locales=en,zh", "--no-header-files", "--no-man-pages"),
                "--add-options=" + String.join(" ", JAVA_OPTIONS));
        // There JavaFX finds them at once. From a jar it would copy them into the user's home.
        for (Path library : Tools.files(work.resolve("native"))) {
            Path place = runtime.resolve(Target.here().libraryFolder).resolve(library.getFileName());
            if (!Files.exists(place)) Files.copy(library, place);
        }
        archiveClasses(runtime);
        return runtime;
    }

    /** Those that the jar names. The folder may also hold older versions, from an earlier build. */
    private static List<String> libraries(Path app) throws IOException {
        try (JarFile jar = new JarFile(app.toFile())) {
            return List.of(
                    jar.getManifest().getMainAttributes().getValue("Class-Path").split(" ", -1));
        }
    }

    private void unpack(Path file, Path licences) throws IOException {
        String name = file.getFileName().toString().replaceFirst("(-\\d.*)?\\.jar", "");
        boolean isJavaFx = name.startsWith("javafx-");
        try (JarFile jar = new JarFile(file.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            for (JarEntry entry : jar.versionedStream().toList()) {
                String path = entry.getName();
                if (entry.isDirectory()) continue;
                if (LICENCE.matcher(path).matches())
                    extract(
                            jar,
                            entry,
                            licences.resolve(name).resolve(Path.of(path).getFileName()));
                if (NATIVE.matcher(path).matches()) extract(jar, entry, work.resolve("native/" + path));
                else if (isJavaFx) extract(jar, entry, work.resolve("modules/" + name.replace('-', '.') + "/" + path));
                else if (!JAR_ONLY.matcher(path).matches()) extract(jar, entry, work.resolve("merged/" + path));
            }
        }
    }

    private static void extract(JarFile jar, JarEntry entry, Path file) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            Files.copy(in, Tools.withFolder(file), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Writes the archive where the runtime looks for its default one. */
    private void archiveClasses(Path runtime) throws IOException, InterruptedException {
        Path list = work.resolve("classes.txt");
        Tools.run(
                Tools.JDK.resolve("bin/java"),
                "--enable-native-access=ALL-UNNAMED",
                List.of("-Xshare:off", "-XX:DumpLoadedClassList=" + list, "-Duser.home=" + work.resolve("home")),
                List.of("-cp", System.getProperty("java.class.path"), Rehearsal.class.getName()));
        List<String> classes = new ArrayList<>(Files.readAllLines(list));
        classes.removeIf(line -> line.contains("glass/ui/unseen") || line.contains("downhill/installer"));
        Path graphics = work.resolve("modules/javafx.graphics");
        Tools.files(graphics).stream()
                .map(file -> graphics.relativize(file).toString().replace('\\', '/'))
                .filter(UNREHEARSED.asMatchPredicate())
                .forEach(file -> classes.add(file.replace(".class", "")));
        Files.write(list, classes);
        Tools.run(
                runtime.resolve("bin/java"),
                List.of("-Xshare:dump", "-Xlog:disable", "-Xlog:all=error", "-XX:SharedClassListFile=" + list),
                List.of("-m", "downhill"));
    }
}
