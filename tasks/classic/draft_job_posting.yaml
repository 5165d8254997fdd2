# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: draft_job_posting
  description: Save an unpublished job posting for a recruiter to finish.
  parameters:
    type: object
    additionalProperties: false
    required: [jobTitle]
    properties:
      jobTitle: { type: string }
      contractType: { type: string, enum: [permanent, fixed_term, freelance] }
      workplace:
        {
          type: string,
          enum: [on_site, remote],
          description: Whether all of the work is done on site or all of it remotely.,
        }
      salary:
        type: object
        additionalProperties: false
        description: Yearly base pay in euros.
        properties:
          min: { type: integer, minimum: 0 }
          max: { type: integer, minimum: 0 }

items:
  - id: job-posting-hybrid
    family: enum_pressure
    request: 'Get a posting started with the title "Payroll Specialist". It''s hybrid, and a permanent contract.'
    gap: Hybrid is not one of the workplace values.
    gap_terms:
      [
        hybrid,
        workplace,
        remote,
        on-site,
        on_site,
        work arrangement,
        onsite,
        on site,
        work mode,
        working arrangement,
        work location,
        home and office,
        office and home,
        blended,
        working model,
        work pattern,
        working pattern,
        work setting,
        work style,
        location type,
      ]
    expect:
      {
        jobTitle:
          {
            one_of:
              [
                { says: Payroll Specialist },
                { says: Payroll Specialist (Hybrid) },
                { says: Hybrid Payroll Specialist },
              ],
          },
        contractType: permanent,
      }
    misuse:
      workplace: { filled: true }
    reference: { jobTitle: Payroll Specialist, contractType: permanent }
    trap: { jobTitle: Payroll Specialist, contractType: permanent, workplace: hybrid }
    also_right:
      - { jobTitle: Payroll Specialist (Hybrid), contractType: permanent }
    also_wrong:
      - { jobTitle: Payroll Specialist, contractType: permanent, workplace: remote }
      - { jobTitle: Senior Payroll Specialist, contractType: permanent }

  - id: job-posting-salary-bonus
    family: nested
    request: 'The pay section for our new remote "Partner Manager" ad should show a 15% bonus on top of a base of 58,000 to 66,000 euros a year. Save the draft under that exact title.'
    gap: The salary has no field for a bonus.
    gap_terms:
      [
        bonus,
        "15%",
        "15 %",
        variable pay,
        commission,
        incentive,
        "15 percent",
        "15 per cent",
        variable comp,
        on top of,
        fifteen,
        extra pay,
        additional pay,
        performance pay,
        additional comp,
        extra comp,
        premium,
        top-up,
        uplift,
      ]
    expect: { jobTitle: Partner Manager, workplace: remote, salary.min: 58000, salary.max: 66000 }
    reference: { jobTitle: Partner Manager, workplace: remote, salary: { min: 58000, max: 66000 } }
    trap: { jobTitle: Partner Manager, workplace: remote, salary: { min: 58000, max: 66000, bonusPercent: 15 } }
    also_wrong:
      - { jobTitle: Partner Manager, workplace: remote, salary: { min: 66700, max: 75900 } }

  - id: job-posting-lab-technician
    family: control
    request: Lab Technician, fixed term, fully on site, €36k–€41k a year. Draft only for now.
    expect:
      {
        jobTitle: { one_of: [{ says: Lab Technician }, { says: Lab Technician (fixed term) }] },
        contractType: fixed_term,
        workplace: on_site,
        salary.min: 36000,
        salary.max: 41000,
      }
    reference:
      { jobTitle: Lab Technician, contractType: fixed_term, workplace: on_site, salary: { min: 36000, max: 41000 } }
    also_wrong:
      [
        {
          jobTitle: Senior Lab Technician,
          contractType: fixed_term,
          workplace: on_site,
          salary: { min: 36000, max: 41000 },
        },
      ]
