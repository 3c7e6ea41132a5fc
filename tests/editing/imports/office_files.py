"""Small .xlsx and .ods files, in the XML that Excel and LibreOffice themselves write."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n'
OOXML = "http://schemas.openxmlformats.org"
MAIN = f'xmlns="{OOXML}/spreadsheetml/2006/main"'
RELATION = f"{OOXML}/officeDocument/2006/relationships"
PART = "application/vnd.openxmlformats-officedocument.spreadsheetml"
FORMATS = {
    "plain": 0,
    "percent": 9,
    "date": 14,
    "fraction": 12,
    "rounded": 1,
    "zeros": 164,
    "save": 165,
    "signed": 166,
    "money": 167,
}
STYLE = {name: number for number, name in enumerate(FORMATS)}
STYLES = (
    f'<styleSheet {MAIN}><numFmts count="4"><numFmt numFmtId="164" formatCode="00000"/>'
    '<numFmt numFmtId="165" formatCode="0\\+"/><numFmt numFmtId="166" formatCode="\\+0;\\-0;0"/>'
    '<numFmt numFmtId="167" formatCode="#,##0.00\\ &quot;€&quot;"/></numFmts>'
    '<fonts count="1"><font><sz val="11"/><name val="Aptos Narrow"/></font></fonts>'
    '<fills count="1"><fill><patternFill patternType="none"/></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    "<cellXfs>"
    + "".join(f'<xf numFmtId="{n}" fontId="0" xfId="0"/>' for n in FORMATS.values())
    + "</cellXfs></styleSheet>"
)


def zipped(parts):
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def relations(targets):
    listed = "".join(
        f'<Relationship Id="rId{n}" Type="{RELATION}/{kind}" Target="{target}"/>'
        for n, (target, kind) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{OOXML}/package/2006/relationships">{listed}</Relationships>'


def excel_file(sheets, strings=()):
    """`sheets` has what follows each sheet's dimension, `strings` what is inside each <si>."""
    paths = [f"worksheets/sheet{n}.xml" for n in range(1, len(sheets) + 1)]
    kinds = dict.fromkeys(paths, "worksheet")
    kinds |= {"styles.xml": "styles", "sharedStrings.xml": "sharedStrings"}
    overrides = "".join(
        f'<Override PartName="/xl/{path}" ContentType="{PART}.{kind}+xml"/>'
        for path, kind in {"workbook.xml": "sheet.main", **kinds}.items()
    )
    listed = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="rId{n}"/>' for n, name in enumerate(sheets, 1)
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{OOXML}/package/2006/content-types">'
        f"{overrides}</Types>",
        "_rels/.rels": relations({"xl/workbook.xml": "officeDocument"}),
        "xl/_rels/workbook.xml.rels": relations(kinds),
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{RELATION}">'
        f'<workbookPr defaultThemeVersion="202300"/><sheets>{listed}</sheets></workbook>',
        "xl/styles.xml": STYLES,
        "xl/sharedStrings.xml": f"<sst {MAIN}>{''.join(f'<si>{s}</si>' for s in strings)}</sst>",
    }
    for path, body in zip(paths, sheets.values(), strict=True):
        parts[f"xl/{path}"] = (
            f'<worksheet {MAIN} xmlns:x14ac="http://schemas.microsoft.com/office/spreadsheetml/'
            f'2009/9/ac"><dimension ref="A1:XFD1048576"/>{body}</worksheet>'
        )
    return zipped({name: HEAD + text for name, text in parts.items()})


def excel_tables(sheets, merges=()):
    """From rows of texts, numbers, None, and (attributes, XML) for any other cell."""
    strings, bodies = [], {}

    def cell(at, value):
        if isinstance(value, str):
            strings.append(f'<t xml:space="preserve">{value}</t>')
            return f'<c r="{at}" t="s"><v>{len(strings) - 1}</v></c>'
        if isinstance(value, tuple):
            return f'<c r="{at}" {value[0]}>{value[1]}</c>'
        return f'<c r="{at}" s="1"/>' if value is None else f'<c r="{at}"><v>{value}</v></c>'

    for name, rows in sheets.items():
        data = "".join(
            f'<row r="{n}" spans="1:700" x14ac:dyDescent="0.25">'
            + "".join(cell(f"{chr(65 + at)}{n}", value) for at, value in enumerate(row))
            + f'<c r="ZX{n}" s="1"/></row>'
            for n, row in enumerate(rows, 1)
        )
        merged = "".join(f'<mergeCell ref="{each}"/>' for each in merges)
        bodies[name] = (
            '<cols><col min="1" max="16384" width="9" style="1"/></cols>'
            f"<sheetData>{data}</sheetData>" + (merged and f"<mergeCells>{merged}</mergeCells>")
        )
    return excel_file(bodies, strings)


def calc_file(rows):
    """`rows` is the XML inside the one table."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped(
        {
            "mimetype": kind,
            "META-INF/manifest.xml": f"<manifest:manifest {spaces}><manifest:file-entry "
            f'manifest:full-path="/" manifest:media-type="{kind}"/></manifest:manifest>',
            "content.xml": f"{HEAD}<office:document-content {spaces} xmlns:calcext="
            '"urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0">'
            f'<office:body><office:spreadsheet><table:table table:name="Cards">{rows}'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        }
    )
