<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ name }}" title="{{ _('Probability quiz') }}">
<section ident="root_section">
{% for problem, points, items in groups %}
{% set group = name ~ "_" ~ loop.index %}
<section ident="{{ group }}" title="{{ problem }}">
  <selection_ordering>
    <selection>
      <selection_number>1</selection_number>
      <selection_extension><points_per_item>{{ points }}</points_per_item></selection_extension>
    </selection>
  </selection_ordering>
{% for item in items %}
  <item ident="{{ group }}_{{ loop.index }}" title="{{ problem }} {{ loop.index }}">
    <itemmetadata>
      <qtimetadata>
        <qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>numerical_question</fieldentry></qtimetadatafield>
        <qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{{ points }}</fieldentry></qtimetadatafield>
      </qtimetadata>
    </itemmetadata>
    <presentation>
      <material><mattext texttype="text/html">{{ item.text }}</mattext></material>
      <response_str ident="response1" rcardinality="Single">
        <render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib>
      </response_str>
    </presentation>
    <resprocessing>
      <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
      <respcondition continue="Yes">
        <conditionvar><other/></conditionvar>
        <displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
      </respcondition>
      <respcondition continue="No">
        <conditionvar>
          <vargte respident="response1">{{ item.low }}</vargte>
          <varlte respident="response1">{{ item.high }}</varlte>
        </conditionvar>
        <setvar action="Set" varname="SCORE">100</setvar>
      </respcondition>
    </resprocessing>
    <itemfeedback ident="general_fb">
      <flow_mat><material><mattext texttype="text/html">{{ item.solution }}</mattext></material></flow_mat>
    </itemfeedback>
  </item>
{% endfor %}
</section>
{% endfor %}
</section>
</assessment>
</questestinterop>
