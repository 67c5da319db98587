@import dev.timerbench.harness.report.page.Table
@param Table table
@param boolean cards = false
!{var kinds = java.util.stream.IntStream.range(0, table.header().size()).mapToObj(column -> table.isNumeric(column) ? null : "text").toList();}
<div class="${cards ? "scroll cards" : "scroll"}"><table>
<thead><tr>@for(int i = 0; i < kinds.size(); i++)<th class="${kinds.get(i)}">${table.header().get(i)}</th>@endfor</tr></thead>
<tbody>
@for(var row : table.rows())<tr class="${table.stressed().contains(row) ? "stressed" : null}"><th data-title="${cards ? table.header().get(0) : null}">${row.get(0)}</th>@for(int i = 1; i < row.size(); i++)<td class="${kinds.get(i)}" data-title="${cards && !row.get(i).equals("-") ? table.header().get(i) : null}">${row.get(i)}</td>@endfor</tr>
@endfor
</tbody>
</table></div>
