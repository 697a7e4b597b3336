"""How each language is built and run. One whose record gives its commands needs no recipe."""

from importlib import import_module

from grader.languages.known import CPP, GO, JAVA, JAVASCRIPT, PYTHON, TYPESCRIPT, C, R
from grader.languages.language import Language
from grader.run.recipes.recipe import Recipe

_RECIPES = {
    PYTHON: "scripts.PythonRecipe",
    C: "c_family.CRecipe",
    CPP: "c_family.CppRecipe",
    JAVA: "java.JavaRecipe",
    JAVASCRIPT: "scripts.JavaScriptRecipe",
    TYPESCRIPT: "scripts.TypeScriptRecipe",
    R: "scripts.RRecipe",
    GO: "go.GoRecipe",
}


def recipe_for(language: Language) -> type[Recipe]:
    """Only the one that is needed is imported."""
    module, _, name = _RECIPES.get(language, "commands.CommandRecipe").partition(".")
    recipe: type[Recipe] = getattr(import_module(f"{__name__}.{module}"), name)
    return recipe
