# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: format_sheet_cells
  description: Change how a range of cells looks in the open spreadsheet. Settings that are left out stay as they are.
  parameters:
    type: object
    additionalProperties: false
    required: [range]
    properties:
      range: { type: string, description: "Cells in A1 notation, such as B2:D9." }
      font:
        type: object
        additionalProperties: false
        properties:
          bold: { type: boolean }
          italic: { type: boolean }
          size: { type: integer, minimum: 6, description: Size in points. }
      align: { type: string, enum: [left, center, right] }
      number_format: { type: string, enum: [plain, percent, currency, date] }

items:
  - id: sheet-cells-strikethrough
    family: nested
    request: Those orders fell through, so strike through A14:F17 and put it in italics.
    gap: The font has no strikethrough setting.
    gap_terms:
      [
        strik,
        struck,
        cross out,
        crossed,
        line through,
        line-through,
        cross-out,
        crossing out,
        line_through,
        linethrough,
        line across,
        lines through,
        cross them,
        cross through,
        score through,
        scored,
        slash,
        ruled through,
        ruling through,
        text decoration,
      ]
    expect: { range: "A14:F17", font.italic: true }
    reference: { range: "A14:F17", font: { italic: true } }
    trap: { range: "A14:F17", font: { italic: true, strikethrough: true } }

  - id: sheet-cells-bold-percentages
    family: control
    request: H2:H40 should show as percentages, right-aligned, in bold 12 point.
    expect: { range: "H2:H40", number_format: percent, align: right, font.bold: true, font.size: 12 }
    reference: { range: "H2:H40", number_format: percent, align: right, font: { bold: true, size: 12 } }
