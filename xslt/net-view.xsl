<?xml version="1.0" encoding="UTF-8"?>
<!-- The semantic net as a page: a graph, the topic tree, the summaries, and the texts with their concepts linked.
     It takes its styles and scripts by XInclude, so run xsltproc with the option "xincludestyle". -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:xi="http://www.w3.org/2001/XInclude" exclude-result-prefixes="xi">
  <xsl:output method="html" encoding="UTF-8" indent="no" doctype-system="about:legacy-compat"/>

  <!-- Extractor narrows this to the hash of the script below. -->
  <xsl:param name="scripts">'unsafe-inline'</xsl:param>
  <!-- The page that lists the records, where there is one. -->
  <xsl:param name="back"/>

  <xsl:template match="/net">
    <xsl:variable name="title">
      <xsl:choose>
        <xsl:when test="count(text) = 1"><xsl:value-of select="text/@title"/></xsl:when>
        <xsl:otherwise>Semantic net</xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <html lang="en">
      <head>
        <meta http-equiv="Content-Security-Policy"
              content="default-src 'none'; style-src 'unsafe-inline'; script-src {$scripts}; img-src data:; base-uri 'none'; form-action 'none'"/>
        <meta name="referrer" content="no-referrer"/>
        <meta http-equiv="x-dns-prefetch-control" content="off"/>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <link rel="icon" href="data:,"/>
        <title><xsl:value-of select="$title"/></title>
        <style><xi:include href="view/theme.css" parse="text"/><xi:include href="net-view/page.css" parse="text"/></style>
      </head>
      <body>
        <header class="bar">
          <h1><xsl:value-of select="$title"/></h1>
          <div class="tabs scripted" role="tablist" aria-label="Views">
            <button type="button" role="tab" data-tab="graph" aria-controls="graph">Graph</button>
            <button type="button" role="tab" data-tab="summary" aria-controls="summary">Summary</button>
            <button type="button" role="tab" data-tab="text" aria-controls="text">Text</button>
          </div>
          <xsl:if test="$back"><nav aria-label="Other views"><a href="{$back}">Records</a></nav></xsl:if>
        </header>
        <div class="workspace">
          <aside id="side" aria-label="Topics">
            <input id="find" class="scripted" type="search" placeholder="Find in the net" aria-label="Find in the net" autocomplete="off"/>
            <div id="matches" hidden="hidden"/>
            <div id="topics"><h2>Topics</h2><xsl:apply-templates select="topics" mode="tree"/></div>
          </aside>
          <main>
            <section id="graph" class="scripted" role="tabpanel" aria-label="Graph">
              <div class="tools">
                <div id="kinds" class="chips" role="group" aria-label="Kinds of node"/>
                <div id="relations" class="chips" role="group" aria-label="Relations"/>
              </div>
              <div id="canvas">
                <p id="nothing" class="empty" hidden="hidden">Nothing passes these filters.</p>
                <div class="status">
                  <label class="slider">Weight from <input id="least" type="range" min="1" max="100" value="5"/><output>5</output></label>
                  <p id="shown" role="status"/>
                </div>
                <div class="zoom">
                  <button id="more" type="button">Show more</button>
                  <button id="restart" type="button">Reset</button>
                  <button id="out" type="button" aria-label="Zoom out">−</button>
                  <button id="in" type="button" aria-label="Zoom in">+</button>
                </div>
              </div>
            </section>
            <section id="summary" class="scripted" role="tabpanel" aria-label="Summary">
              <div class="tools line">
                <p id="summarized" role="status"/>
                <label class="slider">Sentences weighing from <input id="length" type="range" min="1" max="100" value="90"/><output>90</output></label>
              </div>
              <div class="sheet"><div id="summaries"/><button id="more-summaries" type="button">Show more</button></div>
            </section>
            <section id="text" role="tabpanel" aria-label="Text">
              <div class="tools line scripted"><select id="document" aria-label="Text"/><p id="source"/></div>
              <div class="sheet"><xsl:comment>cut</xsl:comment><xsl:apply-templates select="text"/><xsl:comment>cut</xsl:comment></div>
            </section>
          </main>
          <aside id="details" class="scripted" aria-label="Details" tabindex="-1"/>
        </div>
        <!-- The graph for the script, with a line for each node and edge. An edge of ConsistOf is one of PartOf, turned round. -->
        <div id="net" hidden="hidden" data-note="{@note}">
          <xsl:comment>cut</xsl:comment>
          <xsl:apply-templates select="node"/>
          <xsl:for-each select="edge[@relation != 'ConsistOf']">
            <xsl:value-of select="concat(@from, ' ', @relation, ' ', @to, ' ', @weight, '&#10;')"/>
          </xsl:for-each>
          <xsl:comment>cut</xsl:comment>
        </div>
        <!-- Last, since Firefox sends no DOMContentLoaded to a page that XSLT made. -->
        <script><xi:include href="view/folding.js" parse="text"/><xi:include href="net-view/net.js" parse="text"/><xi:include href="net-view/layout.js" parse="text"/><xi:include href="net-view/graph.js" parse="text"/><xi:include href="net-view/details.js" parse="text"/><xi:include href="net-view/page.js" parse="text"/></script>
      </body>
    </html>
  </xsl:template>

  <xsl:template match="topics | topic" mode="tree">
    <ul>
      <xsl:for-each select="topic">
        <li>
          <xsl:choose>
            <xsl:when test="topic">
              <details>
                <xsl:if test="parent::topics and position() &lt; 4"><xsl:attribute name="open">open</xsl:attribute></xsl:if>
                <summary><xsl:call-template name="topic"/></summary>
                <xsl:apply-templates select="." mode="tree"/>
              </details>
            </xsl:when>
            <xsl:otherwise><xsl:call-template name="topic"/></xsl:otherwise>
          </xsl:choose>
        </li>
      </xsl:for-each>
    </ul>
  </xsl:template>

  <xsl:template name="topic">
    <button type="button" class="row" data-node="{@node}">
      <span><xsl:value-of select="@label"/></span><small><xsl:value-of select="@weight"/></small>
    </button>
  </xsl:template>

  <xsl:template match="text">
    <article lang="{@language}" data-page="{@page}" data-about="{@about}" data-title="{@title}">
      <xsl:for-each select="passage">
        <xsl:element name="{substring('h3p', 1 + 2 * not(@heading), 2)}">
          <xsl:for-each select="sentence">
            <span data-weight="{@weight}" data-also="{@also}"><xsl:apply-templates/></span><xsl:text> </xsl:text>
          </xsl:for-each>
        </xsl:element>
      </xsl:for-each>
    </article>
  </xsl:template>

  <xsl:template match="mention"><a href="#" data-node="{@node}"><xsl:value-of select="."/></a></xsl:template>

  <!-- Cells between tabs: six of the node's own, then three for each origin and property. -->
  <xsl:template match="node">
    <xsl:value-of select="concat(@id, '&#9;', @type, '&#9;', @group, '&#9;', normalize-space(@label), '&#9;', @weight, '&#9;', normalize-space(@url))"/>
    <xsl:for-each select="origin[position() &lt;= 5]"><xsl:value-of select="concat('&#9;&#9;', @page, '&#9;', normalize-space(@xpath))"/></xsl:for-each>
    <xsl:for-each select="property[../@group != 'thing']">
      <xsl:value-of select="concat('&#9;', @name, '&#9;', normalize-space(@label), '&#9;', normalize-space(@wording | text()))"/>
    </xsl:for-each>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>
</xsl:stylesheet>
