/**
 * The app and its libraries as one module, which is how they are packaged. Some of the libraries are not modules, and
 * only modules can be linked into a runtime.
 */
open module downhill {
    requires java.desktop;
    requires java.logging;
    requires javafx.controls;

    uses org.kordamp.ikonli.IkonHandler;

    provides org.kordamp.ikonli.IkonHandler with
            org.kordamp.ikonli.feather.FeatherIkonHandler;
}
