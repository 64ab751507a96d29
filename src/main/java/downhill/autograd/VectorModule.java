package downhill.autograd;

/** Finds the Vector API, an incubator module that is there only when it is asked for. */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";
    private static final String LOADER = "jdk.internal.module";

    private VectorModule() {}

    /**
     * Tells whether it can be used. Asking with {@code --add-modules} makes Java print a warning at every start, so our
     * launchers export the JDK's module loader instead, and it is asked here.
     */
    static boolean load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) return true;
        Module own = VectorModule.class.getModule();
        if (!Object.class.getModule().isExported(LOADER, own)) return false;
        try {
            own.addReads((Module) Class.forName(LOADER + ".Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME));
            return true;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(NAME, e);
        }
    }
}
