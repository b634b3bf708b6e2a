<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% for chosen, variants in dealt %}
  <question type="category">
    <category><text>$course$/top/handlab/{{ chosen.problem.name }}</text></category>
  </question>
{% for question in variants %}
  <question type="cloze">
    <name><text>{{ chosen.problem.name }} {{ "%02d"|format(loop.index) }}</text></name>
    <questiontext format="html"><text>{{ text_of(question) }}</text></questiontext>
    <generalfeedback format="html"><text>{{ paragraph(question.full_solution) }}</text></generalfeedback>
    <penalty>0.3333333</penalty>
    <hidden>0</hidden>
  </question>
{% endfor %}
{% endfor %}
</quiz>
