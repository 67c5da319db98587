@import dev.timerbench.harness.report.page.Table
@param Table table
!{var numeric = java.util.stream.IntStream.range(0, table.header().size()).mapToObj(column -> table.isNumeric(column) ? "number" : null).toList();}
<div class="scroll"><table>
<thead><tr>@for(int i = 0; i < numeric.size(); i++)<th class="${numeric.get(i)}">${table.header().get(i)}</th>@endfor</tr></thead>
<tbody>
@for(var row : table.rows())
<tr><th>${row.get(0)}</th>@for(int i = 1; i < row.size(); i++)<td class="${numeric.get(i)}">${row.get(i)}</td>@endfor</tr>
@endfor
</tbody>
</table></div>
