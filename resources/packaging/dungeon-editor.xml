<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dungeon-library+json">
    <comment>Dungeon library</comment>
    <sub-class-of type="application/json"/>
    <icon name="dungeon-editor"/>
    <glob pattern="*.dungeon.json" weight="60"/>
  </mime-type>
</mime-info>
