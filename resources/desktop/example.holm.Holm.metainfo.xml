<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a reversed domain name. The project has none, so this is a reserved one. -->
  <id>example.holm.Holm</id>
  <name>Holm</name>
  <summary>Shape an island and watch a city grow</summary>
  <summary xml:lang="de">Eine Insel formen und eine Stadt wachsen sehen</summary>
  <summary xml:lang="es">Da forma a una isla y mira crecer una ciudad</summary>
  <summary xml:lang="fr">Façonnez une île et regardez grandir une ville</summary>
  <summary xml:lang="zh_CN">塑造一座岛屿，看城市成长</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Holm is a city editor and simulator. Shape an island, paint zones, lay roads and power lines,
      and watch people move in. Overlays, charts and an inspector explain why a city thrives or stalls.
    </p>
    <ul>
      <li>Two sets of rules: Classic, with budgets, traffic and disasters, and the small puzzle of Town</li>
      <li>Scenarios, and a guided first town that teaches the game in five minutes</li>
      <li>A terrain generator and editor, for maps of up to 2048 × 2048 cells</li>
      <li>Undo, rewind and forecasts</li>
      <li>Import and export of classic .cty cities, and a command line for scripts</li>
    </ul>
  </description>
  <launchable type="desktop-id">holm.desktop</launchable>
  <provides>
    <binary>holm</binary>
    <binary>holm-cli</binary>
    <mediatype>application/x-holm</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
