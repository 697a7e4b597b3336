"""How each language is built and run. To add one, write a `Recipe` and list it in `RECIPES`."""

from grader.languages.known import CPP, JAVA, JAVASCRIPT, PYTHON, C, R
from grader.languages.language import Language
from grader.run.recipes.c_family import CppRecipe, CRecipe
from grader.run.recipes.java import JavaRecipe
from grader.run.recipes.recipe import Recipe
from grader.run.recipes.scripts import JavaScriptRecipe, PythonRecipe, RRecipe

RECIPES: dict[Language, type[Recipe]] = {
    PYTHON: PythonRecipe,
    C: CRecipe,
    CPP: CppRecipe,
    JAVA: JavaRecipe,
    JAVASCRIPT: JavaScriptRecipe,
    R: RRecipe,
}
