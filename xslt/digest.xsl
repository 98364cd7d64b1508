<?xml version="1.0" encoding="UTF-8"?>
<!-- A digest to read, print or mail: records grouped by owner and then by place, with each owner's range of amounts.
     Use it with the option "xslt digest", or copy it as a start for your own, without the xi:include. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:m="urn:extractor:model" xmlns:d="urn:extractor:digest" xmlns:xi="http://www.w3.org/2001/XInclude">
  <xsl:output method="html" html-version="5" indent="no"/>

  <xsl:variable name="fields" select="/extraction/m:model/m:field"/>
  <xsl:variable name="field-with" select="map:merge($fields[@role] ! map { string(@role): string(@name) })"
                xmlns:map="http://www.w3.org/2005/xpath-functions/map"/>
  <xsl:variable name="money-field" select="$fields[@type = ('salary', 'price')][1]/@name"/>
  <xsl:variable name="alphabet" select="'http://www.w3.org/2013/collation/UCA'"/>

  <xsl:function name="d:value" as="xs:string">
    <xsl:param name="record" as="element()"/>
    <xsl:param name="role" as="xs:string"/>
    <xsl:sequence select="string($record/*[name() = $field-with($role)][1] ! (@value, .)[1])"/>
  </xsl:function>

  <!-- One range for each currency and period, since amounts in different ones cannot be compared. -->
  <xsl:function name="d:ranges" as="xs:string*">
    <xsl:param name="records" as="element()*"/>
    <xsl:for-each-group select="$records/*[name() = $money-field][@min | @max | @amount]"
                        group-by="string-join((@currency, @period ! ('per ' || .)), ' ')">
      <xsl:variable name="amounts" select="current-group()/(@min | @max | @amount) ! xs:decimal(.)"/>
      <xsl:variable name="ends" select="distinct-values((min($amounts), max($amounts))) ! format-number(., '#,##0.##')"/>
      <xsl:variable name="open" select="if (count($amounts) gt 1 or @amount) then '' else if (@min) then 'from ' else 'up to '"/>
      <xsl:sequence select="normalize-space($open || string-join($ends, '–') || ' ' || current-grouping-key())"/>
    </xsl:for-each-group>
  </xsl:function>

  <xsl:template match="/extraction">
    <xsl:variable name="records" select="*[not(namespace-uri())]"/>
    <xsl:variable name="title" select="upper-case(substring(@domain, 1, 1)) || substring(@domain, 2) || ' digest'"/>
    <html lang="en">
      <head>
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <title>{$title}</title>
        <style xsl:expand-text="no">
          <xi:include href="view/theme.css" parse="text"/>
          body { max-width: 820px; margin: auto; padding: 32px 16px; overflow-wrap: anywhere; }
          section { margin-top: 12px; padding: 14px 18px; background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
          h2 { font-size: 16px; } h3 { margin-top: 10px; font-size: 13px; color: var(--soft); }
          small { font-size: 13px; font-weight: 400; color: var(--soft); }
          ul { padding: 0; } li { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 16px; padding: 2px 0; }
        </style>
      </head>
      <body>
        <h1>{$title} <small>{format-number(count($records), '#,##0')} in all</small></h1>
        <xsl:for-each-group select="$records" group-by="lower-case(d:value(., 'owner'))">
          <xsl:sort select="current-grouping-key() = ''"/>
          <xsl:sort select="count(current-group())" order="descending"/>
          <xsl:sort select="current-grouping-key()" collation="{$alphabet}"/>
          <section>
            <h2>{(d:value(., 'owner')[.], 'Not stated')[1]} <small>{string-join((count(current-group()), d:ranges(current-group())), ' · ')}</small></h2>
            <xsl:for-each-group select="current-group()" group-by="lower-case(d:value(., 'place'))">
              <xsl:sort select="current-grouping-key() = ''"/>
              <xsl:sort select="current-grouping-key()" collation="{$alphabet}"/>
              <xsl:if test="$field-with('place')"><h3>{(d:value(., 'place')[.], 'Place not stated')[1]}</h3></xsl:if>
              <ul>
                <xsl:apply-templates select="current-group()">
                  <xsl:sort select="d:value(., 'published')" order="descending"/>
                </xsl:apply-templates>
              </ul>
            </xsl:for-each-group>
          </section>
        </xsl:for-each-group>
      </body>
    </html>
  </xsl:template>

  <xsl:template match="*">
    <li>
      <a rel="noreferrer">
        <xsl:for-each select="d:value(., 'link')[matches(., '^https?://', 'i')]"><xsl:attribute name="href" select="."/></xsl:for-each>
        <xsl:text>{(d:value(., 'name')[.], *[1], 'Untitled')[1]}</xsl:text>
      </a>
      <small>{string-join((d:ranges(.), d:value(., 'published')[.], @status[. = 'closed']), ' · ')}</small>
    </li>
  </xsl:template>
</xsl:stylesheet>
