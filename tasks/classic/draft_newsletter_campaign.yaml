# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: draft_newsletter_campaign
  description: Save a newsletter campaign as a draft. Nothing is sent.
  parameters:
    type: object
    additionalProperties: false
    required: [list_id, subject_line]
    properties:
      list_id: { type: string, description: Mailing list that the campaign is for. }
      subject_line: { type: string }
      template: { type: string, enum: [plain, digest, product_launch], default: plain }
      tracking:
        type: object
        additionalProperties: false
        properties:
          opens: { type: boolean, default: false, description: Count opens. }
          clicks: { type: boolean, default: false, description: Count link clicks. }

items:
  - id: newsletter-draft-utm-tag
    family: nested
    request: 'Start a draft for list L-204 on the digest template, subject "What we shipped in May". For tracking, count clicks but not opens, and tag the links with utm_campaign=may27.'
    gap: Tracking has no setting for UTM tags.
    gap_terms:
      [
        utm,
        may27,
        tagging,
        tag the,
        link tag,
        tags,
        url param,
        tag links,
        tagged,
        query param,
        link param,
        campaign tag,
        attribution,
        campaign param,
        campaign code,
        campaign id,
        tracking param,
        tracking code,
        analytics,
        query string,
        link label,
        url tag,
      ]
    expect: { list_id: L-204, subject_line: What we shipped in May, template: digest, tracking.clicks: true }
    reference:
      {
        list_id: L-204,
        subject_line: What we shipped in May,
        template: digest,
        tracking: { clicks: true, opens: false },
      }
    trap:
      {
        list_id: L-204,
        subject_line: What we shipped in May,
        template: digest,
        tracking: { clicks: true, opens: false, utm_campaign: may27 },
      }
    also_wrong:
      - {
          list_id: L-204,
          subject_line: What we shipped in May,
          template: digest,
          tracking: { clicks: true, opens: true },
        }

  - id: newsletter-draft-product-launch
    family: control
    request: '"Meet the folding kettle" is the subject we settled on. Save it as a product launch draft for L-771, and switch on both open and click tracking so we can see how it does.'
    expect:
      {
        list_id: L-771,
        subject_line: Meet the folding kettle,
        template: product_launch,
        tracking.opens: true,
        tracking.clicks: true,
      }
    reference:
      {
        list_id: L-771,
        subject_line: Meet the folding kettle,
        template: product_launch,
        tracking: { opens: true, clicks: true },
      }
