package downhill.export;

import downhill.analysis.Background;
import downhill.figure.Raster;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A looping GIF, written a frame at a time. Each frame holds only the pixels that changed. */
final class Gif implements Closeable {
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final MemoryCacheImageOutputStream stream;
    private final Palette palette;
    private byte[] shown = {};
    private CompletableFuture<?> packing = CompletableFuture.completedFuture(null);

    Gif(OutputStream out, Palette palette) throws IOException {
        this.palette = palette;
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    /** Another thread packs the frame, so that the next can be painted meanwhile. */
    void add(Raster frame, int hundredths) throws IOException {
        boolean first = shown.length == 0;
        BufferedImage changes = changes(frame);
        finishPacking();
        packing = CompletableFuture.runAsync(
                () -> {
                    try {
                        pack(changes, hundredths, first);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                Background.THREADS);
    }

    private BufferedImage changes(Raster frame) {
        int[] pixels = frame.pixels();
        if (shown.length == 0) shown = new byte[pixels.length];
        BufferedImage image =
                new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_BYTE_INDEXED, palette.model());
        byte[] changes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            byte entry = palette.entry(pixels[i]);
            if (entry != shown[i]) changes[i] = entry;
            shown[i] = entry;
        }
        return image;
    }

    private void finishPacking() throws IOException {
        try {
            packing.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException fault) throw fault.getCause();
            if (e.getCause() instanceof OutOfMemoryError fault) throw fault;
            throw e;
        }
    }

    private void pack(BufferedImage image, int hundredths, boolean first) throws IOException {
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), plain);
        metadata.mergeTree(
                metadata.getNativeMetadataFormatName(),
                timing(metadata.getNativeMetadataFormatName(), hundredths, first));
        writer.writeToSequence(new IIOImage(image, null, metadata), plain);
        stream.flush();
    }

    private static IIOMetadataNode timing(String format, int hundredths, boolean first) {
        IIOMetadataNode root = new IIOMetadataNode(format);
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "doNotDispose",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "TRUE",
                        "transparentColorIndex", Integer.toString(Palette.UNCHANGED),
                        "delayTime", Integer.toString(hundredths)));
        if (first) {
            // Netscape's extension, with a count of 0, is how a GIF says "loop for ever".
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        attributes.forEach(child::setAttribute);
        parent.appendChild(child);
        return child;
    }

    @Override
    public void close() throws IOException {
        finishPacking();
        writer.endWriteSequence();
        writer.dispose();
        stream.close();
    }
}
