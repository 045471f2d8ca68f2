"""Forecast the score on new queries, when the setting is chosen by its score on the queries at hand."""

from collections.abc import Sequence

import numpy as np
from sklearn.model_selection import GroupKFold

from skill.errors import SkillError

from .metrics import Answer, per_query
from .query_sets import Case

FOLDS = 5
CHOSEN_BY = "MRR"


def cross_validate(cases: list[Case], answers_by_setting: Sequence[list[Answer]]) -> list[Answer]:
    """Answer each fold of on-topic cases with the setting that does best on the other folds.

    A guide's queries stay in one fold: they are alike, so a choice made on some would flatter the rest.
    """
    guides = [case.best_guide for case in cases]
    if len(set(guides)) < FOLDS:
        raise SkillError(f"Cross-validation needs queries for {FOLDS} guides or more.")
    scores = np.array([per_query(CHOSEN_BY, cases, answers) for answers in answers_by_setting])
    setting_of_case = np.zeros(len(cases), dtype=int)
    for others, fold in GroupKFold(FOLDS, shuffle=True, random_state=0).split(cases, groups=guides):
        setting_of_case[fold] = scores[:, others].mean(axis=1).argmax()
    return [answers_by_setting[setting][number] for number, setting in enumerate(setting_of_case.tolist())]
