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
  <xsl:variable name="html-fields" select="$fields[@type = 'html']"/>
  <xsl:variable name="fact-fields" select="$fields[@type = 'level' or not(@from or @type = 'body' or @type = 'choice' or @role = 'tags' or
      @role = 'name' or @role = 'link' or @role = 'owner' or @role = 'place' or @role = 'published')]"/>
  <xsl:variable name="data-fields" select="$fields[not(@type = 'body' or @type = 'html' or @type = 'url' or @type = 'image' or
      @type = 'annual' or @type = 'years' or @role = 'name')]"/>
  <xsl:variable name="field-names" select="$fields/@name"/>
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
            <xsl:apply-templates select="m:sites[*]"/>
            <section id="charts" class="scripted" aria-label="Charts"/>
            <div class="tools scripted">
              <p id="found" role="status" tabindex="-1"/>
              <button id="toggle" type="button" aria-expanded="false" aria-controls="facets">Filters</button>
              <select id="order" aria-label="Sort by"/>
            </div>
            <div id="chosen" class="scripted"/>
            <div id="results" class="scripted"/>
            <p id="nothing" class="empty" hidden="hidden"/>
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
          <xsl:for-each select="$fields"><i data-name="{@name}" data-label="{@label}" data-type="{@type}" data-role="{@role}" data-from="{@from}"/></xsl:for-each>
        </div>
        <!-- Last, since Firefox sends no DOMContentLoaded to a page that XSLT made. -->
        <script><xi:include href="view/folding.js" parse="text"/><xi:include href="view/records.js" parse="text"/><xi:include href="view/search.js" parse="text"/><xi:include href="view/facets.js" parse="text"/><xi:include href="view/charts.js" parse="text"/><xi:include href="view/page.js" parse="text"/></script>
      </body>
    </html>
  </xsl:template>

  <xsl:template match="m:sites">
    <xsl:variable name="troubled" select="*[@state != 'ok' and @state != 'running']"/>
    <details id="sites">
      <xsl:if test="$troubled and count(*) &lt; 6"><xsl:attribute name="open">open</xsl:attribute></xsl:if>
      <summary>
        <b><xsl:value-of select="count(*)"/> site<xsl:if test="*[2]">s</xsl:if></b>
        <xsl:if test="$troubled">
          <span class="mark bad"><xsl:value-of select="count($troubled)"/> not read in full</span>
        </xsl:if>
      </summary>
      <ul>
        <xsl:for-each select="*">
          <xsl:sort select="@state = 'ok'"/>
          <li>
            <span><xsl:value-of select="@name"/></span><xsl:text> </xsl:text>
            <xsl:choose>
              <xsl:when test="@state = 'ok'"><b class="mark good">OK</b></xsl:when>
              <xsl:when test="@state = 'running'"><b class="mark">Running</b></xsl:when>
              <xsl:otherwise><b class="mark bad"><xsl:call-template name="words"><xsl:with-param name="code" select="@state"/></xsl:call-template></b></xsl:otherwise>
            </xsl:choose>
            <small>
              <xsl:value-of select="concat(' ', format-number(@open, '#,##0'), ' open')"/>
              <xsl:for-each select="@read"> · last read on <xsl:apply-templates select="." mode="date"/></xsl:for-each>
              <xsl:for-each select="@tried[not(. = ../@read)]"> · last tried on <xsl:apply-templates select="." mode="date"/></xsl:for-each>
            </small>
            <xsl:for-each select="@trouble"><p><xsl:value-of select="."/></p></xsl:for-each>
          </li>
        </xsl:for-each>
      </ul>
    </details>
  </xsl:template>

  <!-- A line of data for the script, and a card. A browser that runs scripts keeps the inside of noscript as text, so it
       builds only the cards that are shown. No attribute of a card may therefore hold an angle bracket. -->
  <xsl:template match="*" mode="record">
    <xsl:variable name="values" select="*[name() != '_change']"/>
    <xsl:variable name="heading" select="($values[1] | $values[name() = $name-field][1])[last()]"/>
    <xsl:variable name="link" select="($values[name() = $link-field][not(@value)] | $values[name() = $link-field]/@value)[1]"/>
    <xsl:text>&#10;</xsl:text>
    <data hidden="hidden">
      <xsl:value-of select="concat(normalize-space(@site), '&#9;', normalize-space(@status), '&#9;', normalize-space(@mark), '&#9;',
          normalize-space(@first_seen), '&#9;', normalize-space(@source), '&#9;', normalize-space($link), '&#9;', normalize-space($heading))"/>
      <xsl:for-each select="$data-fields">
        <xsl:apply-templates select="$values[name() = current()/@name]" mode="data"><xsl:with-param name="type" select="string(@type)"/></xsl:apply-templates>
      </xsl:for-each>
      <xsl:apply-templates select="$values[not(name() = $field-names)]" mode="data"/>
    </data>
    <noscript>
      <xsl:call-template name="card">
        <xsl:with-param name="values" select="$values"/>
        <xsl:with-param name="heading" select="$heading"/>
        <xsl:with-param name="link" select="$link"/>
      </xsl:call-template>
    </noscript>
  </xsl:template>

  <!-- Three cells: the field, the value, and any other wording by which it is found. -->
  <xsl:template match="*" mode="data">
    <xsl:param name="type"/>
    <xsl:value-of select="concat('&#9;', name(), '&#9;')"/>
    <xsl:choose>
      <xsl:when test="@untyped"/>
      <xsl:when test="$type = 'salary' or $type = 'price' or $type = 'number'">
        <xsl:value-of select="normalize-space(concat(@min | @amount | @value, '|', @max | @amount | @value, '|', @currency, '|', @period))"/>
      </xsl:when>
      <xsl:when test="$type = 'places'"><xsl:value-of select="normalize-space(@country)"/></xsl:when>
      <xsl:when test="$type = 'choice' or $type = 'level'">
        <xsl:call-template name="words"><xsl:with-param name="code" select="normalize-space(@value)"/></xsl:call-template>
      </xsl:when>
      <xsl:otherwise><xsl:value-of select="normalize-space((. | @value)[last()])"/></xsl:otherwise>
    </xsl:choose>
    <xsl:value-of select="concat('&#9;', normalize-space(self::*[@*]))"/>
  </xsl:template>

  <xsl:template name="card">
    <xsl:param name="values"/>
    <xsl:param name="heading"/>
    <xsl:param name="link"/>
    <xsl:variable name="address" select="($link | @source)[starts-with(translate(., 'HTPS', 'htps'), 'http://') or
                                                           starts-with(translate(., 'HTPS', 'htps'), 'https://')][last()]"/>
    <article>
      <xsl:if test="@status = 'closed'"><xsl:attribute name="class">closed</xsl:attribute></xsl:if>
      <h2>
        <xsl:choose>
          <xsl:when test="$address">
            <a><xsl:apply-templates select="$address" mode="href"/><xsl:value-of select="$heading"/><xsl:if test="not($heading)">Untitled</xsl:if></a>
          </xsl:when>
          <xsl:otherwise><span><xsl:value-of select="$heading"/><xsl:if test="not($heading)">Untitled</xsl:if></span></xsl:otherwise>
        </xsl:choose>
        <xsl:for-each select="@mark"><xsl:text> </xsl:text><b class="mark {translate(., '&lt;&gt;', '')}"><xsl:value-of select="."/></b></xsl:for-each>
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
      <xsl:for-each select="_change[@recent and @field]"><p class="news"><xsl:apply-templates select="." mode="change"/></p></xsl:for-each>
      <details>
        <!-- A record with no description is short, and its facts are what the reader came for. -->
        <xsl:if test="not($body-fields or $money-fields)"><xsl:attribute name="open">open</xsl:attribute></xsl:if>
        <summary>
          <b>Details</b>
          <xsl:for-each select="@site"><span><xsl:value-of select="."/></span></xsl:for-each>
          <xsl:apply-templates select="$values[name() = $date-field]" mode="value"><xsl:with-param name="type">date</xsl:with-param></xsl:apply-templates>
        </summary>
        <!-- search.js looks for the text between the first div.body and dl.facts. -->
        <xsl:variable name="marked-up" select="$values[name() = $html-fields/@name]"/>
        <xsl:for-each select="$marked-up"><div class="body" dir="auto"><xsl:apply-templates mode="markup"/></div></xsl:for-each>
        <xsl:for-each select="$body-fields">
          <xsl:if test="not($marked-up[name() = $html-fields[@from = current()/@name]/@name])">
            <xsl:for-each select="$values[name() = current()/@name]"><div class="body plain" dir="auto"><xsl:value-of select="."/></div></xsl:for-each>
          </xsl:if>
        </xsl:for-each>
        <dl class="facts">
          <xsl:for-each select="$fact-fields">
            <xsl:variable name="these" select="$values[name() = current()/@name]"/>
            <xsl:if test="$these">
              <dt><xsl:value-of select="@label"/></dt>
              <dd><xsl:apply-templates select="$these" mode="value"><xsl:with-param name="type" select="@type"/></xsl:apply-templates></dd>
            </xsl:if>
          </xsl:for-each>
          <xsl:for-each select="$values[not(name() = $field-names)]">
            <dt><xsl:call-template name="words"><xsl:with-param name="code" select="name()"/></xsl:call-template></dt>
            <dd><xsl:apply-templates select="." mode="value"/></dd>
          </xsl:for-each>
          <xsl:for-each select="$link[not($address)]"><dt>Link</dt><dd><xsl:value-of select="."/></dd></xsl:for-each>
          <xsl:for-each select="@source"><dt>Source</dt><dd><xsl:value-of select="."/></dd></xsl:for-each>
        </dl>
        <xsl:if test="@first_seen">
          <ol class="history" aria-label="History">
            <li><time><xsl:apply-templates select="@first_seen" mode="date"/></time> First seen</li>
            <xsl:for-each select="_change">
              <li><time><xsl:apply-templates select="@at" mode="date"/></time><xsl:text> </xsl:text><xsl:apply-templates select="." mode="change"/></li>
            </xsl:for-each>
            <xsl:if test="@status = 'open' and substring(@last_seen, 1, 10) != substring(@first_seen, 1, 10)">
              <li><time><xsl:apply-templates select="@last_seen" mode="date"/></time> Last seen</li>
            </xsl:if>
          </ol>
        </xsl:if>
      </details>
    </article>
  </xsl:template>

  <!-- The attributes of a link, if this is a web address. -->
  <xsl:template match="* | @*" mode="href">
    <xsl:variable name="start" select="translate(substring(., 1, 8), 'HTPS', 'htps')"/>
    <xsl:if test="starts-with($start, 'http://') or $start = 'https://' or starts-with($start, 'mailto:')">
      <xsl:attribute name="href"><xsl:value-of select="translate(., '&lt;&gt;', '')"/></xsl:attribute>
      <xsl:attribute name="target">_blank</xsl:attribute>
      <xsl:attribute name="rel">noreferrer</xsl:attribute>
    </xsl:if>
  </xsl:template>

  <!-- A body's own markup. Its headings stand below the card's, and an element that is not listed leaves its text. -->
  <xsl:template mode="markup" match="p | ul | ol | li | dl | dt | dd | blockquote | pre | hr | table | thead | tbody | tfoot | tr | th | td |
      caption | strong | em | u | s | code | sub | sup | br">
    <xsl:element name="{name()}"><xsl:apply-templates mode="markup"/></xsl:element>
  </xsl:template>
  <xsl:template mode="markup" match="h1 | h2 | h3 | h4 | h5 | h6"><h3><xsl:apply-templates mode="markup"/></h3></xsl:template>
  <xsl:template mode="markup" match="a"><a><xsl:apply-templates select="@href" mode="href"/><xsl:apply-templates mode="markup"/></a></xsl:template>

  <xsl:template match="*" mode="value">
    <xsl:param name="type"/>
    <span data-f="{name()}">
      <xsl:if test="$type = 'choice'"><xsl:attribute name="class">choice</xsl:attribute></xsl:if>
      <xsl:choose>
        <xsl:when test="($type = 'choice' or $type = 'level') and @value">
          <xsl:attribute name="title"><xsl:value-of select="translate(., '&lt;&gt;', '‹›')"/></xsl:attribute>
          <xsl:call-template name="words"><xsl:with-param name="code" select="@value"/></xsl:call-template>
        </xsl:when>
        <xsl:when test="$type = 'date' and @value"><xsl:apply-templates select="@value" mode="date"/></xsl:when>
        <xsl:when test="$type = 'url'">
          <xsl:for-each select="(. | @value)[last()]"><a><xsl:apply-templates select="." mode="href"/><xsl:value-of select="."/></a></xsl:for-each>
        </xsl:when>
        <xsl:when test="@value and ($type = 'term' or $type = 'image' or $type = 'text')"><xsl:value-of select="@value"/></xsl:when>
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

  <xsl:template match="_change[@field]" mode="change">
    <xsl:variable name="field" select="$fields[@name = current()/@field]"/>
    <b><xsl:value-of select="(@field[not($field)] | $field/@label)"/></b>
    <xsl:choose>
      <xsl:when test="*">
        <xsl:text> changed: </xsl:text>
        <xsl:apply-templates mode="difference"/>
      </xsl:when>
      <xsl:when test="@old and @new"> changed from </xsl:when>
      <xsl:when test="@old"> removed: </xsl:when>
      <xsl:when test="@new"> added: </xsl:when>
      <xsl:otherwise> changed</xsl:otherwise>
    </xsl:choose>
    <xsl:for-each select="@old"><del><xsl:apply-templates select="." mode="side"><xsl:with-param name="type" select="$field/@type"/></xsl:apply-templates></del></xsl:for-each>
    <xsl:if test="@old and @new"> to </xsl:if>
    <xsl:for-each select="@new"><ins><xsl:apply-templates select="." mode="side"><xsl:with-param name="type" select="$field/@type"/></xsl:apply-templates></ins></xsl:for-each>
  </xsl:template>

  <xsl:template match="_change" mode="change">
    <xsl:call-template name="words"><xsl:with-param name="code" select="@event"/></xsl:call-template>
    <xsl:if test="@reason">: <xsl:value-of select="@reason"/></xsl:if>
  </xsl:template>

  <xsl:template match="del | ins" mode="difference"><xsl:element name="{name()}"><xsl:value-of select="."/></xsl:element></xsl:template>

  <!-- A value before or after a change. Where the page's wording gave no value, it is that wording. -->
  <xsl:template match="@*" mode="side">
    <xsl:param name="type"/>
    <xsl:choose>
      <xsl:when test="$type = 'choice'"><xsl:call-template name="words"><xsl:with-param name="code" select="."/></xsl:call-template></xsl:when>
      <xsl:when test="$type = 'date' and translate(., '123456789', '000000000') = '0000-00-00'"><xsl:apply-templates select="." mode="date"/></xsl:when>
      <xsl:otherwise><xsl:value-of select="."/></xsl:otherwise>
    </xsl:choose>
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
