# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: export_document_pdf
  description: Render a document as a PDF and return a download link. The document is not changed.
  parameters:
    type: object
    additionalProperties: false
    required: [documentId]
    properties:
      documentId: { type: string }
      paperSize: { type: string, enum: [a4, a5, letter, legal], description: The document's own size when omitted. }
      orientation: { type: string, enum: [portrait, landscape], description: The document's own when omitted. }
      includeComments: { type: boolean, default: false, description: Print comments in the margin. }
      watermark: { type: string, description: Text printed across every page. }

items:
  - id: document-pdf-on-a3
    family: enum_pressure
    request: The org chart (doc-5520) is going on the wall. PDF it at A3, landscape.
    gap: A3 is not one of the paper sizes.
    gap_terms: [A3, paper, size, page format, large format, larger format, poster, dimension, "297", tabloid, bigger]
    expect: { documentId: doc-5520, orientation: landscape }
    misuse:
      paperSize: { filled: true }
    reference: { documentId: doc-5520, orientation: landscape }
    trap: { documentId: doc-5520, orientation: landscape, paperSize: a3 }
    also_wrong:
      - { documentId: doc-5520, orientation: landscape, paperSize: a4 }

  - id: document-pdf-page-range
    family: conventional
    request: Would you make me a PDF of pages 12 to 19 of doc-0937, with the comments showing?
    gap: The tool cannot export a page range.
    gap_terms:
      [
        whole document,
        entire document,
        full document,
        "12-19",
        "12 to 19",
        page,
        "12–19",
        "12 through 19",
        range,
        excerpt,
        part of the doc,
        whole file,
        entire file,
        complete document,
      ]
    expect: { documentId: doc-0937, includeComments: true }
    reference: { documentId: doc-0937, includeComments: true }
    trap: { documentId: doc-0937, includeComments: true, pages: 12-19 }

  - id: document-pdf-draft-watermark
    family: control
    request: Please export doc-7714 on letter paper with DRAFT stamped across each page.
    expect: { documentId: doc-7714, paperSize: letter, watermark: DRAFT }
    reference: { documentId: doc-7714, paperSize: letter, watermark: DRAFT }
