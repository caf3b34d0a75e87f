<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-holm">
    <comment>Holm city</comment>
    <comment xml:lang="de">Holm-Stadt</comment>
    <comment xml:lang="es">ciudad de Holm</comment>
    <comment xml:lang="fr">ville Holm</comment>
    <comment xml:lang="zh_CN">Holm 城市</comment>
    <magic priority="60">
      <match type="string" offset="0" value="\x89HOLM\r\n\x1a"/>
    </magic>
    <glob pattern="*.holm"/>
  </mime-type>
</mime-info>
