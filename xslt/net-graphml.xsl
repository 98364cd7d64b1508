<?xml version="1.0" encoding="UTF-8"?>
<!-- The net as GraphML, for Gephi, yEd, Cytoscape and networkx. A node has its first origin, and the first value of each property. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns="http://graphml.graphdrawing.org/xmlns">
  <xsl:output method="xml" encoding="UTF-8" indent="yes"/>
  <xsl:key name="node" match="node" use="@id"/>

  <!-- The distinct names of properties, between spaces. -->
  <xsl:param name="properties"/>

  <xsl:template match="/net">
    <graphml>
      <key id="label" for="node" attr.name="label" attr.type="string"/>
      <key id="type" for="node" attr.name="type" attr.type="string"/>
      <key id="group" for="node" attr.name="group" attr.type="string"/>
      <key id="weight" for="node" attr.name="weight" attr.type="int"/>
      <key id="page" for="node" attr.name="page" attr.type="string"/>
      <key id="xpath" for="node" attr.name="xpath" attr.type="string"/>
      <xsl:call-template name="keys"><xsl:with-param name="names" select="concat($properties, ' ')"/></xsl:call-template>
      <key id="relation" for="edge" attr.name="relation" attr.type="string"/>
      <key id="strength" for="edge" attr.name="weight" attr.type="int"/>
      <graph edgedefault="directed">
        <xsl:apply-templates select="node"/>
        <xsl:apply-templates select="edge"/>
      </graph>
    </graphml>
  </xsl:template>

  <xsl:template name="keys">
    <xsl:param name="names"/>
    <xsl:variable name="name" select="substring-before($names, ' ')"/>
    <xsl:if test="$name">
      <key id="p.{$name}" for="node" attr.name="{$name}" attr.type="string">
        <xsl:if test="contains(' label type group weight page xpath ', concat(' ', $name, ' '))">
          <xsl:attribute name="attr.name">stated_<xsl:value-of select="$name"/></xsl:attribute>
        </xsl:if>
      </key>
      <xsl:call-template name="keys"><xsl:with-param name="names" select="substring-after($names, ' ')"/></xsl:call-template>
    </xsl:if>
  </xsl:template>

  <xsl:template match="node">
    <node id="{@id}">
      <xsl:for-each select="@label | @type | @group | @weight"><data key="{name()}"><xsl:value-of select="."/></data></xsl:for-each>
      <xsl:for-each select="origin[1]">
        <data key="page"><xsl:value-of select="key('node', @page)/property[@name = 'source']"/></data>
        <xsl:if test="@xpath"><data key="xpath"><xsl:value-of select="@xpath"/></data></xsl:if>
      </xsl:for-each>
      <xsl:for-each select="property[not(@name = preceding-sibling::property[1]/@name)]">
        <data key="p.{@name}"><xsl:value-of select="@wording | text()"/></data>
      </xsl:for-each>
    </node>
  </xsl:template>

  <xsl:template match="edge">
    <edge source="{@from}" target="{@to}">
      <data key="relation"><xsl:value-of select="@relation"/></data>
      <xsl:if test="@weight"><data key="strength"><xsl:value-of select="@weight"/></data></xsl:if>
    </edge>
  </xsl:template>
</xsl:stylesheet>
