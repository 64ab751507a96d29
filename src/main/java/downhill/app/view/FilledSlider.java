package downhill.app.view;

import atlantafx.base.controls.ProgressSliderSkin;
import javafx.scene.control.Skin;
import javafx.scene.control.Slider;

/** A slider from 0 to 1 whose track is coloured up to the thumb. */
final class FilledSlider extends Slider {
    FilledSlider() {
        super(0, 1, 0);
        setBlockIncrement(0.02);
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        return new ProgressSliderSkin(this);
    }
}
