<?xml version="1.0" encoding="UTF-8"?>
<!-- Part of every stylesheet that `extractor export` writes: an element's text, as extractor/pages/text.py reads it. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:h="http://www.w3.org/1999/xhtml">
  <xsl:output method="xml" encoding="UTF-8" indent="yes"/>

  <!-- The text of the current node or of $nodes, with single spaces, and with $gap between its blocks. -->
  <xsl:template name="text">
    <xsl:param name="gap" select="' '"/>
    <xsl:param name="nodes" select="/.."/>
    <xsl:variable name="marked">
      <xsl:choose>
        <xsl:when test="$nodes"><xsl:apply-templates select="$nodes" mode="text"/></xsl:when>
        <xsl:when test="self::*"><xsl:apply-templates mode="text"/></xsl:when>
        <xsl:otherwise><xsl:value-of select="."/></xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <xsl:variable name="spaced" select="normalize-space(translate($marked, $odd-spaces, $spaces))"/>
    <xsl:choose>
      <xsl:when test="$gap = ' '"><xsl:value-of select="normalize-space(translate($spaced, $break, ' '))"/></xsl:when>
      <xsl:otherwise>
        <xsl:variable name="lines">
          <xsl:call-template name="lines"><xsl:with-param name="text" select="$spaced"/></xsl:call-template>
        </xsl:variable>
        <xsl:value-of select="substring($lines, 2)"/>
      </xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template match="*" mode="text">
    <xsl:variable name="tag" select="concat(' ', local-name(), ' ')"/>
    <xsl:if test="contains($blocks, $tag)"><xsl:value-of select="$break"/></xsl:if>
    <xsl:if test="not(contains($unshown, $tag))"><xsl:apply-templates mode="text"/></xsl:if>
    <xsl:if test="contains($blocks, $tag)"><xsl:value-of select="$break"/></xsl:if>
  </xsl:template>

  <xsl:template match="h:pre//text() | h:json/text()" mode="text">
    <xsl:value-of select="translate(., '&#10;', $break)"/>
  </xsl:template>

  <!-- Each line after a line feed. Halving the text keeps the recursion shallow. -->
  <xsl:template name="lines">
    <xsl:param name="text"/>
    <xsl:variable name="half" select="floor(string-length($text) div 2)"/>
    <xsl:variable name="second" select="substring($text, $half + 1)"/>
    <xsl:choose>
      <xsl:when test="contains($text, $break)">
        <xsl:variable name="from" select="$half * number(contains($second, $break))"/>
        <xsl:variable name="at" select="$from + string-length(substring-before(substring($text, $from + 1), $break))"/>
        <xsl:call-template name="lines"><xsl:with-param name="text" select="substring($text, 1, $at)"/></xsl:call-template>
        <xsl:call-template name="lines"><xsl:with-param name="text" select="substring($text, $at + 2)"/></xsl:call-template>
      </xsl:when>
      <xsl:when test="normalize-space($text)"><xsl:value-of select="concat('&#10;', normalize-space($text))"/></xsl:when>
    </xsl:choose>
  </xsl:template>

  <!-- One part of a split text, counted from 1. -->
  <xsl:template name="part">
    <xsl:param name="text"/>
    <xsl:param name="split"/>
    <xsl:param name="part"/>
    <xsl:choose>
      <xsl:when test="$part = 1"><xsl:value-of select="translate(substring-before(concat($text, $end, $split), $split), $end, '')"/></xsl:when>
      <xsl:when test="$part &gt; 1 and contains($text, $split)">
        <xsl:call-template name="part">
          <xsl:with-param name="text" select="substring-after($text, $split)"/>
          <xsl:with-param name="split" select="$split"/>
          <xsl:with-param name="part" select="$part - 1"/>
        </xsl:call-template>
      </xsl:when>
    </xsl:choose>
  </xsl:template>

  <!-- A character for each part of a split text. -->
  <xsl:template name="tally">
    <xsl:param name="text"/>
    <xsl:param name="split"/>
    <xsl:text>|</xsl:text>
    <xsl:if test="contains($text, $split)">
      <xsl:call-template name="tally">
        <xsl:with-param name="text" select="substring-after($text, $split)"/>
        <xsl:with-param name="split" select="$split"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>

  <!-- The different texts of a list in which each is followed by $end, with $gap between them. -->
  <xsl:template name="joined">
    <xsl:param name="texts"/>
    <xsl:param name="gap"/>
    <xsl:param name="seen" select="$end"/>
    <xsl:if test="string($texts)">
      <xsl:variable name="first" select="substring-before($texts, $end)"/>
      <xsl:if test="$gap != ', ' or not(contains($seen, concat($end, $first, $end)))">
        <xsl:if test="$seen != $end"><xsl:value-of select="$gap"/></xsl:if>
        <xsl:value-of select="$first"/>
      </xsl:if>
      <xsl:call-template name="joined">
        <xsl:with-param name="texts" select="substring-after($texts, $end)"/>
        <xsl:with-param name="gap" select="$gap"/>
        <xsl:with-param name="seen" select="concat($seen, $first, $end)"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
