package downhill.figure.data;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.data.DataSource;
import downhill.data.TableReader;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TellingInputsTest {
    @Test
    void aNearCopyOfTheBestInputGivesWayToOneThatAddsToIt() {
        Random random = new Random(1);
        StringBuilder table = new StringBuilder("area,rooms,noise,age,rent\n");
        for (int row = 0; row < 300; row++) {
            double area = random.nextDouble(), age = random.nextDouble();
            table.append("%s,%s,%s,%s,%s\n"
                    .formatted(area, area + 0.1 * random.nextDouble(), random.nextDouble(), age, 5 * area - age));
        }
        assertThat(TellingInputs.of(
                        DataSource.of(TableReader.parse(table.toString())).dataset(0)))
                .containsExactly(0, 3);
    }
}
