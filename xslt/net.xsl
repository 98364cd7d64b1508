<?xml version="1.0" encoding="UTF-8"?>
<!-- Interprets pages' frames, records and concepts as the semantic net of net.rng. It knows no prototype by name:
     a frame with a label is a node, and its slots relation, about and target give its edges. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="xml" encoding="UTF-8"/>

  <xsl:template match="/knowledge">
    <net version="1">
      <xsl:apply-templates select="*[not(self::topics)]"/>
      <xsl:copy-of select="topics"/>
    </net>
  </xsl:template>

  <xsl:template match="page">
    <node type="page" group="page">
      <xsl:copy-of select="@id | @label | @url"/>
      <property name="source"><xsl:value-of select="@source"/></property>
    </node>
    <edge from="{@id}" relation="IsA" to="class.WebPage"/>
    <xsl:apply-templates select="frame">
      <xsl:with-param name="page" select="string(@id)"/>
      <xsl:with-param name="whole" select="string(@id)"/>
    </xsl:apply-templates>
  </xsl:template>

  <!-- $whole is the nearest node around the frame. -->
  <xsl:template match="frame">
    <xsl:param name="page"/>
    <xsl:param name="whole"/>
    <xsl:variable name="label" select="slot[@name = 'label']"/>
    <xsl:variable name="relation" select="string(slot[@name = 'relation'])"/>
    <xsl:variable name="here">
      <xsl:choose>
        <xsl:when test="$label"><xsl:value-of select="@id"/></xsl:when>
        <xsl:otherwise><xsl:value-of select="$whole"/></xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <xsl:if test="$label">
      <node id="{@id}" type="{@prototype}" group="structure" label="{$label}">
        <origin page="{$page}" xpath="{@xpath}"/>
        <xsl:apply-templates mode="property" select="slot[not(@name = 'label' or @name = 'relation' or @name = 'about')]"/>
      </node>
      <edge from="{@id}" relation="IsA" to="frame.{@prototype}"/>
      <xsl:call-template name="tie">
        <xsl:with-param name="part" select="@id"/>
        <xsl:with-param name="relation" select="$relation"/>
        <xsl:with-param name="whole" select="$whole"/>
      </xsl:call-template>
    </xsl:if>
    <xsl:for-each select="slot[@name = 'about']">
      <edge from="{$page}" relation="IsAbout" to="{@node}"/>
    </xsl:for-each>
    <xsl:for-each select="(@leads-to | slot[@name = 'target']/frame/@page)[1][. != $page and . != $here]">
      <xsl:call-template name="tie">
        <xsl:with-param name="part" select="."/>
        <xsl:with-param name="relation" select="$relation"/>
        <xsl:with-param name="whole" select="$here"/>
      </xsl:call-template>
    </xsl:for-each>
    <xsl:apply-templates select="slot/frame[not(@page)]">
      <xsl:with-param name="page" select="$page"/>
      <xsl:with-param name="whole" select="string($here)"/>
    </xsl:apply-templates>
  </xsl:template>

  <xsl:template name="tie">
    <xsl:param name="part"/>
    <xsl:param name="relation"/>
    <xsl:param name="whole"/>
    <xsl:choose>
      <xsl:when test="$relation = 'PartOf' or not($relation)">
        <edge from="{$part}" relation="PartOf" to="{$whole}"/>
        <edge from="{$whole}" relation="ConsistOf" to="{$part}"/>
      </xsl:when>
      <xsl:when test="$relation = 'MemberOf'"><edge from="{$part}" relation="MemberOf" to="{$whole}"/></xsl:when>
      <xsl:otherwise><edge from="{$whole}" relation="{$relation}" to="{$part}"/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template mode="property" match="slot">
    <xsl:choose>
      <xsl:when test="frame/@page">
        <property name="{@name}"><xsl:value-of select="frame/slot[@name = 'address']"/></property>
      </xsl:when>
      <xsl:when test="frame or @name = 'text'"/>
      <xsl:otherwise><property name="{@name}"><xsl:value-of select="."/></property></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template match="address">
    <node type="address" group="address">
      <xsl:copy-of select="@id | @label | @url"/>
      <xsl:copy-of select="origin"/>
      <property name="address"><xsl:value-of select="@address"/></property>
    </node>
  </xsl:template>

  <xsl:template match="concept | subject">
    <node type="{name()}" group="{name()}"><xsl:copy-of select="@*"/><xsl:copy-of select="origin"/></node>
  </xsl:template>

  <xsl:template match="record">
    <node group="record"><xsl:copy-of select="@*"/><xsl:copy-of select="origin | property"/></node>
    <edge from="{@id}" relation="IsA" to="class.{@type}"/>
    <xsl:for-each select="origin"><edge from="{../@id}" relation="FoundOn" to="{@page}"/></xsl:for-each>
    <xsl:for-each select="names">
      <edge from="{../@id}" relation="{@relation}" to="{@thing}"><xsl:copy-of select="@schema"/></edge>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="thing">
    <node group="thing">
      <xsl:copy-of select="@id | @type | @label | @weight"/>
      <xsl:copy-of select="origin | property"/>
      <property name="records" datatype="decimal"><xsl:value-of select="@records"/></property>
    </node>
    <edge from="{@id}" relation="IsA" to="class.{@type}"/>
  </xsl:template>

  <xsl:template match="link">
    <edge from="{@source}" relation="{@relation}" to="{@target}" weight="{@weight}"/>
  </xsl:template>

  <xsl:template match="class">
    <node type="class" group="class"><xsl:copy-of select="@id | @label | @schema"/></node>
    <xsl:if test="@wider"><edge from="{@id}" relation="IsA" to="{@wider}"/></xsl:if>
  </xsl:template>
</xsl:stylesheet>
