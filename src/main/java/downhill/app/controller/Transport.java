package downhill.app.controller;

import downhill.app.model.Bound;
import downhill.app.model.Playback;
import downhill.app.model.RaceModel;
import downhill.app.model.Speed;
import javafx.animation.AnimationTimer;

/** Moves a playhead: by hand, or by the clock while it plays. */
public final class Transport {
    /** After a hitch, or on a network too large to keep up, the clock does not run further ahead than this. */
    private static final double LONGEST_CATCH_UP_SECONDS = 0.1;

    private final Playback model;
    private long lastPulse;
    private double stepsOwed;

    Transport(RaceModel race) {
        this(Playback.of(race));
    }

    public Transport(Playback model) {
        this.model = model;
        AnimationTimer clock = new AnimationTimer() {
            @Override
            public void handle(long now) {
                tick(now);
            }
        };
        model.playing().subscribe(playing -> {
            lastPulse = 0;
            if (playing) clock.start();
            else clock.stop();
        });
        model.speed().subscribe(this::holdAtWhatIsShown);
    }

    public Playback playback() {
        return model;
    }

    public void play() {
        if (model.playhead().get() >= lastStep()) model.playhead().set(0);
        model.playing().set(true);
    }

    public void pause() {
        holdAtWhatIsShown();
        model.playing().set(false);
    }

    public void toggle() {
        if (model.playing().get()) pause();
        else play();
    }

    public void step(int updates) {
        pause();
        seek((long) model.playhead().get() + updates);
    }

    public void seek(long step) {
        model.playing().set(false);
        model.playhead().set((int) Math.max(0, Math.min(lastStep(), step)));
    }

    public Bound<Speed> speed() {
        return Bound.to(model.speed());
    }

    /** At full speed the playhead is far ahead of the picture. */
    private void holdAtWhatIsShown() {
        if (model.playing().get())
            model.playhead().set(Math.min(model.playhead().get(), model.shown().getValue()));
    }

    private void tick(long now) {
        int perSecond = model.speed().get().perSecond();
        double elapsed = lastPulse == 0 ? 0 : (double) (now - lastPulse) / 1e9;
        lastPulse = now;
        stepsOwed = Math.min(stepsOwed + elapsed * perSecond, 1 + LONGEST_CATCH_UP_SECONDS * perSecond);
        if (!model.isUpToDate().getAsBoolean()) return;
        int steps = model.speed().get().equals(Speed.FASTEST) ? lastStep() : (int) stepsOwed;
        stepsOwed %= 1;
        if (model.playhead().get() >= lastStep()) model.playing().set(false);
        else model.playhead().set(Math.min(lastStep(), model.playhead().get() + steps));
    }

    private int lastStep() {
        return model.lastStep().getValue();
    }
}
