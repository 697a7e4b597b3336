"""How each language is built and run. To add one, write a `Recipe` and list it in `RECIPES`."""

from grader.run.languages.c_family import CppRecipe, CRecipe
from grader.run.languages.java import JavaRecipe
from grader.run.languages.recipe import Recipe
from grader.run.languages.scripts import JavaScriptRecipe, PythonRecipe, RRecipe
from grader.run.program import Language

RECIPES: dict[Language, type[Recipe]] = {
    Language.PYTHON: PythonRecipe,
    Language.C: CRecipe,
    Language.CPP: CppRecipe,
    Language.JAVA: JavaRecipe,
    Language.JAVASCRIPT: JavaScriptRecipe,
    Language.R: RRecipe,
}
