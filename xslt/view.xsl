<?xml version="1.0" encoding="UTF-8"?>
<!-- Extraction XML as a page with faceted search. It knows no domain: the document's model says what each field is.
     It takes its styles and scripts by XInclude, so run xsltproc with the option "xincludestyle". -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:m="urn:extractor:model"
                xmlns:xi="http://www.w3.org/2001/XInclude" exclude-result-prefixes="m xi">
  <xsl:output method="html" encoding="UTF-8" indent="no" doctype-system="about:legacy-compat"/>

  <!-- Extractor narrows this to the hash of the script below. -->
  <xsl:param name="scripts">'unsafe-inline'</xsl:param>

  <xsl:variable name="fields" select="/extraction/m:model/m:field"/>
  <xsl:variable name="name-field" select="string($fields[@role = 'name']/@name)"/>
  <xsl:variable name="link-field" select="string($fields[@role = 'link']/@name)"/>
  <xsl:variable name="date-field" select="string($fields[@role = 'published']/@name)"/>
  <xsl:variable name="byline-fields" select="$fields[@role = 'owner' or @role = 'place']"/>
  <xsl:variable name="money-fields" select="$fields[@type = 'salary' or @type = 'price']"/>
  <xsl:variable name="chip-fields" select="$fields[@type = 'choice' or @role = 'tags']"/>
  <xsl:variable name="body-fields" select="$fields[@type = 'body']"/>
  <xsl:variable name="fact-fields" select="$fields[not(@from or @type = 'body' or @type = 'choice' or @role = 'tags' or
      @role = 'name' or @role = 'link' or @role = 'owner' or @role = 'place' or @role = 'published')]"/>
  <xsl:variable name="upper">ABCDEFGHIJKLMNOPQRSTUVWXYZ</xsl:variable>
  <xsl:variable name="lower">abcdefghijklmnopqrstuvwxyz</xsl:variable>

  <xsl:template match="/extraction">
    <xsl:variable name="title">
      <xsl:choose>
        <xsl:when test="@title"><xsl:value-of select="@title"/></xsl:when>
        <xsl:when test="@domain"><xsl:call-template name="words"><xsl:with-param name="code" select="@domain"/></xsl:call-template></xsl:when>
        <xsl:otherwise>Records</xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <html lang="en">
      <head>
        <meta http-equiv="Content-Security-Policy"
              content="default-src 'none'; style-src 'unsafe-inline'; script-src {$scripts}; img-src data:; base-uri 'none'; form-action 'none'"/>
        <meta http-equiv="x-dns-prefetch-control" content="off"/>
        <meta name="referrer" content="no-referrer"/>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <title><xsl:value-of select="$title"/></title>
        <link rel="icon" href="data:,"/>
        <xsl:if test="@report"><link rel="alternate" type="application/atom+xml" href="feed.xml" title="{$title}"/></xsl:if>
        <style><xi:include href="view/theme.css" parse="text"/><xi:include href="view/page.css" parse="text"/></style>
        <script><xi:include href="view/records.js" parse="text"/><xi:include href="view/facets.js" parse="text"/><xi:include href="view/charts.js" parse="text"/><xi:include href="view/page.js" parse="text"/></script>
      </head>
      <body>
        <a class="skip scripted" href="#found">Skip to the results</a>
        <header class="bar">
          <h1><xsl:value-of select="$title"/></h1>
          <div class="search scripted" role="search">
            <input id="query" type="search" placeholder="Search" aria-label="Search" aria-keyshortcuts="/" autocomplete="off"/>
            <kbd aria-hidden="true">/</kbd>
          </div>
          <nav aria-label="Other views">
            <xsl:if test="@report = 'served'"><a href="/">Rules</a><a href="/health">Sites</a></xsl:if>
            <xsl:if test="@report"><a href="net.html">Net</a><a href="feed.xml">Feed</a><a href="index.xml">XML</a></xsl:if>
          </nav>
        </header>
        <div class="page">
          <aside id="facets" class="scripted" aria-label="Filters"/>
          <main>
            <section id="charts" class="scripted" aria-label="Charts"/>
            <div class="tools scripted">
              <p id="found" role="status" tabindex="-1"/>
              <button id="toggle" type="button" aria-expanded="false" aria-controls="facets">Filters</button>
              <select id="order" aria-label="Sort by"/>
            </div>
            <div id="chosen" class="scripted"/>
            <div id="results" class="scripted"/>
            <button id="more" type="button" hidden="hidden">Show more</button>
            <div id="records">
              <xsl:comment>records</xsl:comment>
              <xsl:apply-templates select="*[not(namespace-uri())]" mode="record"/>
              <xsl:comment>/records</xsl:comment>
            </div>
            <footer>
              <xsl:text>Made with Extractor</xsl:text>
              <xsl:if test="@generated"> on <xsl:apply-templates select="@generated" mode="date"/></xsl:if>
            </footer>
          </main>
        </div>
        <div id="model" hidden="hidden" data-class="{m:model/@class}">
          <xsl:for-each select="$fields"><i data-name="{@name}" data-label="{@label}" data-type="{@type}" data-role="{@role}"/></xsl:for-each>
        </div>
      </body>
    </html>
  </xsl:template>

  <!-- Every value is marked data-f="FIELD", which is all that the script reads. -->
  <xsl:template match="*" mode="record">
    <xsl:variable name="values" select="*[name() != '_change']"/>
    <xsl:variable name="heading" select="($values[1] | $values[name() = $name-field][1])[last()]"/>
    <xsl:variable name="link" select="($values[name() = $link-field][not(@value)] | $values[name() = $link-field]/@value)[1]"/>
    <xsl:variable name="address" select="($link | @source)[starts-with(translate(., 'HTPS', 'htps'), 'http://') or
                                                           starts-with(translate(., 'HTPS', 'htps'), 'https://')][last()]"/>
    <xsl:text>&#10;</xsl:text>
    <article>
      <xsl:for-each select="@site | @status | @mark | @first_seen">
        <xsl:attribute name="data-{name()}"><xsl:value-of select="."/></xsl:attribute>
      </xsl:for-each>
      <h2>
        <xsl:choose>
          <xsl:when test="$address">
            <a href="{$address}" target="_blank" rel="noreferrer"><xsl:value-of select="$heading"/><xsl:if test="not($heading)">Untitled</xsl:if></a>
          </xsl:when>
          <xsl:otherwise><span><xsl:value-of select="$heading"/><xsl:if test="not($heading)">Untitled</xsl:if></span></xsl:otherwise>
        </xsl:choose>
        <xsl:for-each select="@mark"><xsl:text> </xsl:text><b class="mark {.}"><xsl:value-of select="."/></b></xsl:for-each>
        <xsl:if test="@duplicate_of"><xsl:text> </xsl:text><b class="mark" title="Also listed on another site">duplicate</b></xsl:if>
      </h2>
      <xsl:for-each select="$values[name() = $money-fields[1]/@name][@min or @max or @amount][1]">
        <p class="money"><xsl:apply-templates select="." mode="money"/></p>
      </xsl:for-each>
      <p class="byline">
        <xsl:for-each select="$byline-fields"><xsl:apply-templates select="$values[name() = current()/@name]" mode="value"/></xsl:for-each>
      </p>
      <xsl:if test="$values[name() = $chip-fields/@name]">
        <p class="chips">
          <xsl:for-each select="$chip-fields">
            <xsl:apply-templates select="$values[name() = current()/@name]" mode="value">
              <xsl:with-param name="type" select="@type"/>
            </xsl:apply-templates>
          </xsl:for-each>
        </p>
      </xsl:if>
      <details>
        <!-- A record with no description is short, and its facts are what the reader came for. -->
        <xsl:if test="not($body-fields or $money-fields)"><xsl:attribute name="open">open</xsl:attribute></xsl:if>
        <summary>
          <b>Details</b>
          <xsl:for-each select="@site"><span><xsl:value-of select="."/></span></xsl:for-each>
          <xsl:apply-templates select="$values[name() = $date-field]" mode="value"><xsl:with-param name="type">date</xsl:with-param></xsl:apply-templates>
        </summary>
        <xsl:for-each select="$values[name() = $body-fields/@name]"><p class="body"><xsl:value-of select="."/></p></xsl:for-each>
        <dl>
          <xsl:for-each select="$fact-fields">
            <xsl:variable name="these" select="$values[name() = current()/@name]"/>
            <xsl:if test="$these">
              <dt><xsl:value-of select="@label"/></dt>
              <dd><xsl:apply-templates select="$these" mode="value"><xsl:with-param name="type" select="@type"/></xsl:apply-templates></dd>
            </xsl:if>
          </xsl:for-each>
          <xsl:for-each select="$values[not(name() = $fields/@name)]">
            <dt><xsl:call-template name="words"><xsl:with-param name="code" select="name()"/></xsl:call-template></dt>
            <dd><xsl:apply-templates select="." mode="value"/></dd>
          </xsl:for-each>
          <xsl:for-each select="$link[not($address)]"><dt>Link</dt><dd><xsl:value-of select="."/></dd></xsl:for-each>
          <xsl:for-each select="@source"><dt>Source</dt><dd><xsl:value-of select="."/></dd></xsl:for-each>
        </dl>
        <xsl:if test="@first_seen">
          <ol aria-label="History">
            <li><time><xsl:apply-templates select="@first_seen" mode="date"/></time> First seen</li>
            <xsl:apply-templates select="_change"/>
            <xsl:if test="@status = 'open' and substring(@last_seen, 1, 10) != substring(@first_seen, 1, 10)">
              <li><time><xsl:apply-templates select="@last_seen" mode="date"/></time> Last seen</li>
            </xsl:if>
          </ol>
        </xsl:if>
      </details>
    </article>
  </xsl:template>

  <xsl:template match="*" mode="value">
    <xsl:param name="type"/>
    <span data-f="{name()}">
      <xsl:for-each select="@*"><xsl:attribute name="data-{name()}"><xsl:value-of select="."/></xsl:attribute></xsl:for-each>
      <xsl:if test="$type = 'choice'"><xsl:attribute name="class">choice</xsl:attribute></xsl:if>
      <xsl:choose>
        <xsl:when test="$type = 'choice' and @value">
          <xsl:attribute name="title"><xsl:value-of select="."/></xsl:attribute>
          <xsl:call-template name="words"><xsl:with-param name="code" select="@value"/></xsl:call-template>
        </xsl:when>
        <xsl:when test="$type = 'date' and @value"><xsl:apply-templates select="@value" mode="date"/></xsl:when>
        <xsl:when test="@value and ($type = 'term' or $type = 'url' or $type = 'image' or $type = 'text')"><xsl:value-of select="@value"/></xsl:when>
        <xsl:otherwise><xsl:value-of select="(self::*[string()] | @value)[1]"/></xsl:otherwise>
      </xsl:choose>
    </span>
    <xsl:text> </xsl:text>
  </xsl:template>

  <xsl:template match="*" mode="money">
    <xsl:if test="@min and not(@max)"><small>from </small></xsl:if>
    <xsl:if test="@max and not(@min)"><small>up to </small></xsl:if>
    <xsl:for-each select="@amount | @min | @max[not(. = ../@min)]">
      <xsl:sort data-type="number"/>
      <xsl:if test="position() = 2">–</xsl:if>
      <xsl:value-of select="format-number(., substring('#,##0.00', 1, 5 + 3 * contains(., '.')))"/>
    </xsl:for-each>
    <small><xsl:value-of select="concat(' ', @currency)"/><xsl:if test="@period"> / <xsl:value-of select="@period"/></xsl:if></small>
  </xsl:template>

  <xsl:template match="@*" mode="date">
    <xsl:if test="substring(., 9, 2)"><xsl:value-of select="concat(number(substring(., 9, 2)), ' ')"/></xsl:if>
    <xsl:value-of select="concat(substring('JanFebMarAprMayJunJulAugSepOctNovDec', 3 * substring(., 6, 2) - 2, 3), ' ', substring(., 1, 4))"/>
  </xsl:template>

  <xsl:template match="_change">
    <li>
      <time><xsl:apply-templates select="@at" mode="date"/></time>
      <xsl:text> </xsl:text>
      <xsl:choose>
        <xsl:when test="@field">
          <xsl:value-of select="(@field[not(. = $fields/@name)] | $fields[@name = current()/@field]/@label)"/>
          <xsl:text> changed </xsl:text>
          <xsl:if test="@old"><del><xsl:value-of select="@old"/></del><xsl:text> </xsl:text></xsl:if>
          <xsl:if test="@new"><ins><xsl:value-of select="@new"/></ins></xsl:if>
        </xsl:when>
        <xsl:otherwise>
          <xsl:call-template name="words"><xsl:with-param name="code" select="@event"/></xsl:call-template>
          <xsl:if test="@reason">: <xsl:value-of select="@reason"/></xsl:if>
        </xsl:otherwise>
      </xsl:choose>
    </li>
  </xsl:template>

  <!-- A code as words: NOT_KNOWN, not_known and NotKnown all become "Not known". -->
  <xsl:template name="words">
    <xsl:param name="code"/>
    <xsl:param name="initials" select="$upper"/>
    <xsl:variable name="rest" select="substring($code, 2)"/>
    <xsl:variable name="capital" select="substring(translate($rest, translate($rest, $upper, ''), ''), 1, 1)"/>
    <xsl:value-of select="translate(substring($code, 1, 1), concat($lower, $upper), concat($initials, $initials))"/>
    <xsl:choose>
      <xsl:when test="$capital and $rest != translate($rest, $lower, '') and string-length($code) &lt; 60">
        <xsl:value-of select="concat(substring-before($rest, $capital), ' ')"/>
        <xsl:call-template name="words">
          <xsl:with-param name="code" select="concat($capital, substring-after($rest, $capital))"/>
          <xsl:with-param name="initials" select="$lower"/>
        </xsl:call-template>
      </xsl:when>
      <xsl:otherwise><xsl:value-of select="translate($rest, concat($upper, '_'), concat($lower, ' '))"/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>
</xsl:stylesheet>
