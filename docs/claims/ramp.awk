# Writes a trace in which the pending timers rise from 1 to over a million in two minutes of 1 ms
# ticks, and fall again: awk -f ramp.awk > ramp.csv
function arm(id) { print time ",start," id "," 1 + int(rand() * 30000) }
BEGIN {
  srand(1)
  print "time,op,id,delay"
  for (time = 0; time <= 240000; time++) {
    wanted = int(1300000 ^ ((time < 120000 ? time : 240000 - time) / 120000))
    while (ids < wanted) arm(ids++)
    while (ids > wanted) print time ",stop," (--ids) ","
    # Each id is armed again every 10 s on average, whether or not it has fired.
    for (owed += ids / 10000; owed >= 1; owed--) arm(int(rand() * ids))
  }
}
