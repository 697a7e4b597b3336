"""The service's pages, in Spanish."""

MESSAGES = {
    "language": "Español",
    "instructor": "Docente",
    "optional": "(opcional)",
    "nav.skip": "Saltar al contenido",
    "nav.site": "Secciones",
    "nav.exercises": "Ejercicios",
    "nav.submissions": "Entregas",
    "nav.students": "Estudiantes",
    "nav.batches": "Corregir un zip",
    "nav.leave": "Salir",
    "nav.policy": "Reglas",
    "nav.back": "Volver",
    "tab.statement": "Enunciado",
    "tab.playground": "Experimentar",
    "tab.suite": "Casos",
    "tab.edit": "Editar",
    "tab.policy": "Reglas",
    "tab.review": "Publicar",
    "home.empty": "Aún no hay ejercicios.",
    "home.not_submitted": "Sin entregar",
    "exercise.no_statement": "Este ejercicio no tiene enunciado aquí.",
    "submit.heading": "Entregar un programa",
    "submit.again": "Editar y entregar de nuevo",
    "submit.paste": "Tu código",
    "submit.language": "Lenguaje",
    "submit.upload": "O sube archivos",
    "submit.button": "Entregar",
    "submit.any_language": "Según el código",
    "submit.keys": "Tab sangra, Esc sale del cuadro y Ctrl-Intro envía.",
    "submission.heading": "Entrega {number}",
    "submission.grading": "Se está corrigiendo tu programa…",
    "submission.sent": "Enviado:",
    "submission.failed_hidden": "Lo que imprimió en los casos ocultos que falló",
    "submission.rerun": "Ejecutado de nuevo ahora. Los estudiantes no ven esta página.",
    "work.kept": "Ya está guardado. Puedes salir de esta página y volver después.",
    "history.heading": "Historial",
    "history.empty": "Nada todavía.",
    "history.older": "Anteriores",
    "history.filter": "Filtrar",
    "history.no_time": "De una descarga",
    "column.when": "Cuándo",
    "column.student": "Estudiante",
    "column.exercise": "Ejercicio",
    "column.file": "Archivo",
    "column.result": "Resultado",
    "column.link": "Enlace",
    "state.queued": "En cola",
    "state.running": "En curso",
    "state.done": "Terminado",
    "state.failed": "Falló",
    "badge.empty": "Sin código",
    "badge.compile_error": "No compila",
    "badge.error": "Sin nota",
    "badge.ambiguous": "¿Qué archivo?",
    "badge.missing": "Sin archivo",
    "playground.scenarios": "Escenarios",
    "playground.range": "de {low} a {high}",
    "playground.hint": "Escríbela como indica el enunciado, o parte de un escenario.",
    "playground.run": "Calcular",
    "playground.clear": "Limpiar",
    "playground.answer": "La respuesta correcta",
    "playground.no_answer_yet": (
        "Elige un escenario o escribe una entrada para ver qué imprime un programa correcto."
    ),
    "playground.stale": "Desactualizada: la entrada cambió. Calcula de nuevo.",
    "playground.moved": "Con {name} = {value}. El ejercicio usa {own}.",
    "playground.missing_labels": "Una figura nombra lo que esta salida no imprime: {labels}.",
    "suite.audit": "Auditoría",
    "suite.run_audit": "Ejecutar la auditoría",
    "suite.no_audit": "La auditoría encuentra los programas incorrectos que superan estos casos.",
    "suite.regenerate": "Regenerar",
    "suite.seed": "Semilla",
    "suite.seed_hint": (
        "En blanco, se mantiene la actual. Los casos nuevos son un borrador hasta que los "
        "publiques."
    ),
    "suite.force": "Reemplazar los casos editados a mano",
    "suite.vpl": "Descargar los archivos de VPL",
    "suite.vpl_hint": "El script de evaluación, los casos y una nota que dice dónde va cada uno.",
    "suite.generate": "Generar",
    "roster": "Lista de clase",
    "roster.hint": "La lista de participantes o la hoja de calificaciones de Moodle.",
    "students.hint": "Quienes ya están aquí conservan su enlace.",
    "students.enrol": "Crear enlaces personales",
    "students.new_link": "Nuevo enlace",
    "students.confirm": "El enlace actual de {name} dejará de funcionar.",
    "students.grades": "Notas",
    "students.lacking": (
        "Estudiantes a los que falta una nota: {count}. La descarga los omite cuando una celda "
        "vacía borraría una nota en Moodle. Abre cada uno para resolverlo."
    ),
    "students.details": "Datos",
    "students.name": "Nombre",
    "students.email": "Dirección de correo",
    "students.username": "Nombre de usuario",
    "students.idnumber": "Número de ID",
    "students.userid": "ID en Moodle",
    "students.variation": "Variación",
    "students.save": "Guardar los datos",
    "students.same_person": "Es la misma persona que",
    "students.merge": "Unir",
    "students.confirm_merge": (
        "{name} tendrá las entregas y los enlaces de ambos. No se puede deshacer."
    ),
    "students.remove": "Eliminar a este estudiante",
    "students.confirm_remove": (
        "Se borrarán todas las entregas y notas de {name}. No se puede deshacer."
    ),
    "links.heading": "Enlaces personales",
    "links.download": "Descargar los enlaces",
    "links.hint": "Envía a cada estudiante su enlace. Puedes volver a esta página.",
    "links.replace": "Reemplazar todos los enlaces",
    "links.confirm": "El enlace actual de cada estudiante dejará de funcionar.",
    "batch.archive": "Zip de las entregas",
    "batch.archive_hint": (
        "Tal como se descarga de VPL o de una Tarea, o con una carpeta por estudiante."
    ),
    "batch.all": "Todos",
    "batch.max_grade": "Nota máxima",
    "batch.deadline": "Fecha límite",
    "batch.deadline_hint": (
        "Según el reloj de Moodle. Una Tarea necesita su hoja de calificaciones como lista."
    ),
    "batch.overrides": "Ajustes",
    "batch.overrides_hint": (
        "Una tabla que elige un archivo o fija una calificación, con las columnas:"
    ),
    "batch.start": "Corregir la clase",
    "batch.layout": "Organización",
    "batch.layout_hint": (
        "Solo si un mensaje pregunta dónde están los estudiantes, como section/student."
    ),
    "batch.again": "Calificar de nuevo",
    "batch.moved": (
        "Las notas han cambiado desde que se escribieron estos archivos. Califica de nuevo para "
        "actualizarlos."
    ),
    "file.report.html": "Informe de la clase",
    "file.grades.csv": "Notas (CSV)",
    "file.grades-identified.csv": "Solo estudiantes identificados (CSV)",
    "file.worksheet-filled.csv": "Hoja rellenada (CSV)",
    "file.feedback.zip": "Comentarios (zip)",
    "file.results.json": "Resultados (JSON)",
    "file.grades-waiting.csv": "Estudiantes sin nota (CSV)",
    "picture.no_width": (
        "Todos los puntos tienen {name} = {value}, así que la curva no tiene anchura y {area}, el "
        "área bajo ella, es 0."
    ),
    "picture.late_start": (
        "La curva empieza en {name} = {value}. Nada a su izquierda cuenta para {area}."
    ),
    "grade.counts": "cuenta",
    "grade.late": "{time} de retraso",
    "grade.outdated": "con casos anteriores",
    "grade.set": "fijada por el docente",
    "grade.in_gradebook": "En el libro de calificaciones:",
    "grade.rule.last": "Cuenta la última entrega.",
    "grade.rule.best": "Cuenta la mejor entrega.",
    "grade.this_counts": "Esta es la que cuenta.",
    "grade.this_does_not": "Esta no cuenta.",
    "grade.late_costs": "Ya pasó, y el retraso cuesta parte de la nota.",
    "grade.late_is_void": (
        "Ya pasó. Las entregas tardías se guardan y se prueban, pero solo cuentan con una prórroga."
    ),
    "submission.hinting": "Buscando pistas…",
    "submission.look_again": "Mirar de nuevo",
    "playground.example": "un ejemplo",
}
