"""Independent answers from SciPy, statsmodels and jsonschema."""

import json
import sys

import jsonschema
import numpy as np
import statsmodels.api as sm
from scipy.stats import binomtest, ttest_1samp
from statsmodels.stats.proportion import proportion_confint

given = json.load(sys.stdin)


def clustered_fit(differences, tools):
    model = sm.OLS(np.array(differences, float), np.ones(len(differences)))
    return model.fit(cov_type="cluster", cov_kwds={"groups": np.array(tools)}, use_t=True)


def validity(schema, calls):
    validator = jsonschema.Draft7Validator(schema, format_checker=jsonschema.FormatChecker())
    return [validator.is_valid(call) for call in calls]


answers = {
    "mcnemar": [binomtest(a, a + b).pvalue for a, b in given["mcnemar"]],
    "wilson": [proportion_confint(k, n, method="wilson") for k, n in given["wilson"]],
    "clustered": [clustered_fit(*case).conf_int()[0].tolist() for case in given["clustered"]],
    "exact": [proportion_confint(k, n, method="beta") for k, n in given["wilson"]],
    "sampled": [ttest_1samp(given["sampled"][0], 0).pvalue, clustered_fit(*given["sampled"]).pvalues[0]],
    "validity": [validity(*case) for case in given["validity"]],
}
print(json.dumps(answers))
