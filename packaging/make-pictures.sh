#!/bin/sh
# Makes the README's pictures in assets/screenshots from the files in packaging/pictures.
set -e
cd "$(dirname "$0")/.."
mvn -q -Dquick -DskipTests package
mkdir -p assets/screenshots

java --add-modules jdk.incubator.vector -jar target/downhill.jar \
  export packaging/pictures/surfaces.downhill -o assets/screenshots/race.gif --size 1280x720 --seconds 7
mvn -q -Dquick -Pbenchmark -Dtool=app.Screenshots
