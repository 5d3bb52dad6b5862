// Precompiled, since reading these takes most of a compile.
#include <bits/stdc++.h>

#include "judge.h"
#include "library.h"
#include "plain_queue.h"
#include "record.h"

#include "containers.h"
