//! Finds the parts of formulas that read only variables which keep their values.
//!
//! Two positions in which these parts have the same values are alike to the formulas, even if the variables differ.

use std::collections::BTreeSet;

use super::expr::{Code, Expr, Program, Slots};

/// The largest such parts. The formulas read the `fixed` variables through them alone.
pub fn fixed_parts<'p>(program: &'p Program, formulas: Vec<&'p Expr>, fixed: &Slots) -> Vec<&'p Expr> {
    // Each with whether it stands where a `for` or a definition has named locals.
    let mut open: Vec<(&Expr, bool)> = formulas.into_iter().map(|formula| (formula, false)).collect();
    let mut opened_functions = BTreeSet::new();
    let mut found_variables = Slots::new();
    let mut found = Vec::new();
    while let Some((expr, among_locals)) = open.pop() {
        let reads = program.reads(expr);
        if reads.is_disjoint(fixed) {
            continue;
        }
        if reads.is_subset(fixed) && !(among_locals && uses_locals(expr)) {
            if !matches!(expr.code, Code::Variable(slot) if !found_variables.insert(slot)) {
                found.push(expr);
            }
            continue;
        }
        if let Code::Call(function, _) = expr.code
            && opened_functions.insert(function)
        {
            let function = &program.functions[function];
            open.push((&function.body, function.arity > 0));
        }
        let among_locals = among_locals || matches!(expr.code, Code::Each(..));
        open.extend(expr.parts().into_iter().map(|part| (part, among_locals)));
    }
    found
}

fn uses_locals(expr: &Expr) -> bool {
    matches!(expr.code, Code::Local(_)) || expr.parts().into_iter().any(uses_locals)
}
