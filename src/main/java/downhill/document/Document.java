package downhill.document;

import java.util.Map;

/** What a file holds and a screen shows. */
public sealed interface Document permits RaceDocument, BackpropDocument {
    /** The document as a file has it. */
    Map<String, Object> toJson();

    /** The same without what is only a way of looking at it. Undo and "unsaved" go by this. */
    Object substance();
}
