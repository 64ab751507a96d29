#!/bin/sh
# Makes the README's pictures in assets/screenshots from the files in packaging/pictures.
set -e
cd "$(dirname "$0")/.."
[ -f target/downhill.jar ] || mvn -q -DskipTests package
mkdir -p assets/screenshots

picture() {
  from=$1 to=$2
  shift 2
  java --add-modules jdk.incubator.vector -jar target/downhill.jar \
    export "packaging/pictures/$from.downhill" -o "assets/screenshots/$to" "$@"
}

picture surfaces race.gif --size 1280x720 --seconds 7
picture surfaces surfaces.png --size 1600x900
picture networks networks.png --size 1600x900 --theme dark
picture networks landscape.png --size 1600x900 --figure landscape
picture backprop backprop.png --size 1600x900
