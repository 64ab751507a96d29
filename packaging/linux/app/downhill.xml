<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-downhill">
    <comment>Downhill experiment</comment>
    <sub-class-of type="text/plain"/>
    <icon name="downhill"/>
    <glob pattern="*.downhill"/>
  </mime-type>
  <mime-type type="application/x-downhill-lesson">
    <comment>Downhill lesson</comment>
    <sub-class-of type="text/plain"/>
    <icon name="downhill"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
