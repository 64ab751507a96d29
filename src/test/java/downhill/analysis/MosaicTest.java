package downhill.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class MosaicTest {
    @Test
    void everyCellIsWorkedOutOnceAndTheCoarsestGridComesFirst() {
        List<Integer> asked = Collections.synchronizedList(new ArrayList<>());
        Mosaic<Integer> squares = Mosaic.<Integer>blank(48, 31)
                .filled(
                        48 * 31,
                        (cells, _) -> Arrays.stream(cells)
                                .peek(asked::add)
                                .mapToObj(cell -> cell * cell)
                                .toList(),
                        _ -> {});
        assertThat(squares.at(5, 2)).isEqualTo(101 * 101);
        assertThat(squares.done()).isEqualTo(1);
        assertThat(asked).hasSize(48 * 31).doesNotHaveDuplicates();
        assertThat(asked.subList(0, 6 * 4)).allMatch(cell -> cell % 48 % 8 == 0 && cell / 48 % 8 == 0);
    }

    @Test
    void workThatNeverEndsStillReportsAndCanBeStopped() {
        Mosaic.Batch<Integer> endless = (_, job) -> {
            while (true) job.check();
        };
        List<Mosaic<Integer>> reports = new ArrayList<>();
        assertThatThrownBy(() -> Mosaic.<Integer>blank(8, 8).filled(1, endless, coarse -> {
                    reports.add(coarse);
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(reports).containsExactly(Mosaic.blank(8, 8));
    }

    @Test
    void aJobStaysStoppedAfterItsThreadHasMovedOn() {
        Job job = Job.here();
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> job.forEach(1, _ -> {})).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThatThrownBy(job::check).isInstanceOf(CancellationException.class);
    }
}
